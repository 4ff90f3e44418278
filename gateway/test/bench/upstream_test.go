package bench

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"sovay/gateway/test/rig"
)

// modelCUID is the first borrower's. The others count up from it.
const modelCUID = "7000000"

var anyCUID = regexp.MustCompile(`700\d{4}`)

// call is a request to an upstream.
type call struct {
	*http.Request
	body   string
	cuid   string // empty for a call about nobody, such as that for a token
	serial int64  // counts the calls about borrowers
}

type reply struct{ mediaType, body string }

// upstream answers from memory, so that its own work does not crowd the machine.
type upstream struct {
	address string
	calls   atomic.Int64 // about borrowers
	delay   atomic.Int64
}

func startUpstream(b *testing.B, answer func(call) reply) *upstream {
	u := &upstream{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // A caller that has gone reads no reply either.
		asked := call{Request: r, body: string(body), cuid: anyCUID.FindString(r.RequestURI + string(body))}
		if asked.cuid != "" {
			asked.serial = u.calls.Add(1)
		}
		answered := answer(asked)
		time.Sleep(time.Duration(u.delay.Load()))
		w.Header().Set("Content-Type", answered.mediaType)
		w.Header().Set("Content-Length", strconv.Itoa(len(answered.body)))
		fmt.Fprint(w, answered.body)
	}))
	b.Cleanup(server.Close)
	u.address = server.Listener.Addr().String()
	return u
}

// replaying gives each borrower what the mocks said of the first one, with their own ids and new loan amounts each time.
func replaying(b *testing.B, mocks *rig.Mocks) func(call) reply {
	var saved sync.Map
	return func(asked call) reply {
		cuid := cmp.Or(asked.cuid, modelCUID)
		uri := strings.ReplaceAll(asked.RequestURI, cuid, modelCUID)
		body := strings.ReplaceAll(asked.body, cuid, modelCUID)
		model, known := saved.Load(uri + body)
		if !known {
			model = forward(b, asked, mocks.URL+uri, body)
			saved.Store(uri+body, model)
		}
		answered := model.(reply)
		thousands, units := asked.serial/1000%1000, asked.serial%1000
		answered.body = strings.ReplaceAll(answered.body, "30000000", fmt.Sprintf("31%03d%03d", thousands, units))
		answered.body = strings.ReplaceAll(answered.body, "30.000.000", fmt.Sprintf("31.%03d.%03d", thousands, units))
		answered.body = strings.ReplaceAll(answered.body, modelCUID, cuid)
		return answered
	}
}

func forward(b *testing.B, asked call, url, body string) reply {
	request := httptest.NewRequest(asked.Method, url, strings.NewReader(body))
	request.RequestURI = ""
	request.Header = asked.Header
	response, err := http.DefaultClient.Do(request)
	if !assert.NoError(b, err) {
		return reply{}
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	assert.NoError(b, err)
	return reply{mediaType: response.Header.Get("Content-Type"), body: string(data)}
}
