package mapping

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/unicode/norm"
)

const maxXMLDepth = 100

var elementName = regexp.MustCompile(`^[A-Za-z_][\w.:-]*$`)

// decodeXML gives jq a document as objects, without namespaces. An element with only text is that text.
// Attributes are "@name", text beside them is "#text", repeated elements are a list, and xsi:nil is null.
func decodeXML(data []byte, decoded bool) (any, error) {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
		if decoded {
			return input, nil
		}
		encoding, err := htmlindex.Get(label)
		if err != nil {
			return nil, err
		}
		return norm.NFC.Reader(encoding.NewDecoder().Reader(input)), nil
	}
	return decodeElement(decoder, nil, 0)
}

// isWebPage tells a page that happens to be well-formed XML, such as a proxy's, from a system's reply.
func isWebPage(document any) bool {
	roots, _ := document.(map[string]any)
	for name := range roots {
		if strings.EqualFold(name, "html") {
			return true
		}
	}
	return false
}

func decodeElement(decoder *xml.Decoder, attributes []xml.Attr, depth int) (any, error) {
	if depth > maxXMLDepth {
		return nil, errors.New("the XML is nested too deeply")
	}
	children, null := map[string]any{}, false
	for _, attribute := range attributes {
		switch name := attribute.Name; {
		case name.Local == "nil":
			null = attribute.Value == "true"
		case name.Space != "xmlns" && name.Local != "xmlns" && !strings.HasSuffix(name.Space, "XMLSchema-instance"):
			children["@"+name.Local] = attribute.Value
		}
	}
	var text strings.Builder
	for {
		token, err := decoder.Token()
		if depth == 0 && errors.Is(err, io.EOF) {
			return children, nil
		}
		if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.StartElement:
			child, err := decodeElement(decoder, token.Attr, depth+1)
			if err != nil {
				return nil, err
			}
			addChild(children, token.Name.Local, child)
		case xml.EndElement:
			if null {
				return nil, nil
			}
			return elementValue(children, strings.TrimSpace(text.String())), nil
		}
	}
}

func addChild(children map[string]any, name string, child any) {
	if earlier, repeated := children[name]; !repeated {
		children[name] = child
	} else if list, isList := earlier.([]any); isList {
		children[name] = append(list, child)
	} else {
		children[name] = []any{earlier, child}
	}
}

func elementValue(children map[string]any, text string) any {
	if len(children) == 0 {
		return text
	}
	if text != "" {
		children["#text"] = text
	}
	return children
}

// asXML escapes text. An object becomes elements in the order of their names, and a list its items in turn,
// so a list of one-key objects keeps any order.
func asXML(value any) (string, error) {
	var out strings.Builder
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			text, err := asXML(item)
			if err != nil {
				return "", err
			}
			out.WriteString(text)
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			text, err := asXML(value[name])
			if err != nil || !elementName.MatchString(name) {
				return "", errors.Join(err, errors.New("a key is not the name of an element"))
			}
			if value[name] != nil {
				out.WriteString("<" + name + ">" + text + "</" + name + ">")
			}
		}
	default:
		text, _ := asText(value)
		_ = xml.EscapeText(&out, []byte(text)) // A builder takes every write.
	}
	return out.String(), nil
}
