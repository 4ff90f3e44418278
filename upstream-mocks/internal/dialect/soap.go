// Package dialect makes a mock system speak as an old core system does: SOAP, dd/MM/yyyy, amounts as text,
// errors inside HTTP 200, pages of ten and a customer id of its own. It translates to the native routes.
package dialect

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/service"
)

const pageSize = 10

// Credentials are what the dialect's systems ask for.
var Credentials = contract.Credentials{Type: contract.CredentialsTypeOauth2, ID: "sovay", Secret: "demo-secret"}

var (
	resultCodes = map[int]string{
		http.StatusOK: "00", http.StatusNotFound: "14", http.StatusBadRequest: "30",
		http.StatusUnprocessableEntity: "51", http.StatusServiceUnavailable: "91",
	}
	// pagedLists come ten rows at a time.
	pagedLists = []string{"loans", "instalments", "payments", "adjustments", "requests"}
	pathHole   = regexp.MustCompile(`\{\w+\}`)
)

type translator struct {
	spelling
	system string
	routes map[string]service.Route
	native http.Handler
}

// Translate serves a system at POST /{system}/soap alone.
func Translate(system string, routes []service.Route, native http.Handler) http.Handler {
	t := translator{system: system, routes: map[string]service.Route{}, native: native}
	if system == "loan" {
		t.customerPrefix = "KH-"
	}
	for _, route := range routes {
		t.routes[elementName(route.Operation)] = route
	}
	mux := http.NewServeMux()
	mux.Handle("POST /"+system+"/soap", t)
	return mux
}

func (t translator) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	w.Header().Set("Content-Type", "text/xml; charset=utf-8")
	var envelope struct{ Body element }
	if xml.Unmarshal(service.ReadBody(w, request), &envelope) != nil || len(envelope.Body.Children) != 1 {
		t.answer(w, "30", map[string]any{"resultMessage": "the body is not a SOAP envelope with one operation"})
		return
	}
	call := envelope.Body.Children[0]
	route, known := t.routes[call.XMLName.Local]
	fields, readable := t.readFields(call)
	if !known || !readable {
		t.answer(w, "30", map[string]any{"resultMessage": "the operation is unknown, or one of its fields is misspelt"})
		return
	}
	recorded := httptest.NewRecorder()
	t.native.ServeHTTP(recorded, t.nativeRequest(request, route, fields))

	var data map[string]any
	decoder := json.NewDecoder(bytes.NewReader(recorded.Body.Bytes()))
	decoder.UseNumber()
	err := decoder.Decode(&data)
	code := cmp.Or(resultCodes[recorded.Code], "96")
	switch {
	case err != nil:
		_, _ = recorded.Body.WriteTo(w) // Garbage that QA asked for passes through.
	case code != "00":
		t.answer(w, code, map[string]any{"resultMessage": data["reason"]})
	default:
		page, _ := strconv.Atoi(fmt.Sprint(fields["pageNo"]))
		t.answer(w, code, pageOf(data, max(page, 1)))
	}
}

// nativeRequest offers the fields in the path, the query and the body, and the route takes those it knows.
func (t translator) nativeRequest(request *http.Request, route service.Route, fields map[string]any) *http.Request {
	method, path, _ := strings.Cut(route.Pattern, " ")
	path = pathHole.ReplaceAllStringFunc(path, func(hole string) string {
		return url.PathEscape(cmp.Or(fmt.Sprint(fields[strings.Trim(hole, "{}")]), "-"))
	})
	query := url.Values{}
	for name, value := range fields {
		if text, isText := value.(string); isText && method == http.MethodGet {
			query.Set(name, text)
		}
	}
	body, _ := json.Marshal(fields) // It holds only text, numbers, flags, lists and maps.
	return httptest.NewRequestWithContext(request.Context(), method, "/"+t.system+path+"?"+query.Encode(), bytes.NewReader(body))
}

func pageOf(data map[string]any, page int) map[string]any {
	pages := 1
	for _, name := range pagedLists {
		if rows, has := data[name].([]any); has {
			pages = max((len(rows)+pageSize-1)/pageSize, pages)
			first := min(min(page-1, pages)*pageSize, len(rows))
			data[name] = rows[first:min(first+pageSize, len(rows))]
		}
	}
	return map[string]any{"pageNo": strconv.Itoa(page), "pageCount": strconv.Itoa(pages), "data": data}
}

func (t translator) answer(w http.ResponseWriter, code string, fields map[string]any) {
	fields["resultCode"] = code
	var out bytes.Buffer
	out.WriteString(xml.Header + `<soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/"><soap:Body>`)
	t.write(&out, "RESPONSE", "", fields)
	out.WriteString(`</soap:Body></soap:Envelope>`)
	_, _ = out.WriteTo(w) // A caller that has gone needs no reply.
}
