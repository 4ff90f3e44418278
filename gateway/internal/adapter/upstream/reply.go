package upstream

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
	"sync"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"sovay/gateway/internal/adapter/upstream/mapping"
)

var errTooLarge = errors.New("the reply is larger than 16 MB")

// wireBuffers hold a reply as it came, until it has been unwrapped into bytes of its own.
var wireBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// readReply takes a reply out of its compression, its MIME wrapping and its charset.
func readReply(status int, header http.Header, body io.Reader) (mapping.Response, error) {
	buffer := wireBuffers.Get().(*bytes.Buffer)
	defer wireBuffers.Put(buffer)
	buffer.Reset()
	data, err := readLimited(buffer, body)
	if err != nil || len(data) == 0 {
		return mapping.Response{Status: status, Header: header}, err
	}
	response, err := unwrap(header, data)
	response.Status = status
	response.Header = header
	// The status of a failure stands even when its body cannot be read.
	if err != nil && mapping.OutcomeOf(status) == mapping.OK {
		return response, err
	}
	return response, nil
}

func readLimited(into *bytes.Buffer, body io.Reader) ([]byte, error) {
	size, err := into.ReadFrom(io.LimitReader(body, mapping.MaxBytes+1))
	if size > mapping.MaxBytes {
		return nil, errTooLarge
	}
	return into.Bytes(), err
}

// unwrap gives a body that shares no memory with data, which goes on to hold another borrower's reply.
func unwrap(header http.Header, data []byte) (mapping.Response, error) {
	data, err := decompress(header.Get("Content-Encoding"), data)
	if err != nil {
		return mapping.Response{}, fmt.Errorf("the reply cannot be decompressed: %w", err)
	}
	// A missing or malformed Content-Type names nothing, and the body speaks for itself.
	mediaType, parameters, _ := mime.ParseMediaType(header.Get("Content-Type"))
	if mediaType == "multipart/related" {
		var contentType string
		contentType, data, err = rootPart(data, parameters["boundary"], parameters["start"])
		if err != nil {
			// The library's error may quote the body.
			return mapping.Response{}, fmt.Errorf("%w: its MIME root part is missing or cut short", mapping.ErrGarbled)
		}
		mediaType, parameters, _ = mime.ParseMediaType(contentType)
	}
	if mapping.IsPDF(data) {
		return mapping.Response{Body: bytes.Clone(data), MediaType: mediaType}, nil // Some servers name a charset even for a file.
	}
	text, err := toUTF8(data, parameters["charset"])
	hadMark := len(text) != len(data)
	return mapping.Response{Body: text, MediaType: mediaType, Decoded: parameters["charset"] != "" || hadMark}, err
}

func decompress(coding string, data []byte) ([]byte, error) {
	var reader io.Reader
	var err error
	switch strings.ToLower(coding) {
	case "gzip", "x-gzip":
		reader, err = gzip.NewReader(bytes.NewReader(data))
	case "deflate":
		reader, err = zlib.NewReader(bytes.NewReader(data))
	case "br", "zstd", "compress":
		err = fmt.Errorf("it is in %s, and the gateway reads gzip and deflate", coding)
	default:
		return data, nil // Servers also put "identity", "none" or a charset in this header.
	}
	if err != nil {
		return nil, err
	}
	return readLimited(new(bytes.Buffer), reader)
}

// rootPart is the part that start names, or else the first (RFC 2387).
func rootPart(data []byte, boundary, start string) (contentType string, body []byte, err error) {
	parts := multipart.NewReader(bytes.NewReader(data), boundary)
	for {
		part, err := parts.NextPart()
		if err != nil {
			return "", nil, err
		}
		if start == "" || strings.Trim(part.Header.Get("Content-ID"), "<>") == strings.Trim(start, "<>") {
			body, err := io.ReadAll(part)
			return part.Header.Get("Content-Type"), body, err
		}
	}
}

// toUTF8 lets a byte-order mark override the charset, and drops the mark.
func toUTF8(data []byte, charset string) ([]byte, error) {
	var decoder transform.Transformer = encoding.Nop.NewDecoder()
	if charset != "" {
		named, err := htmlindex.Get(charset)
		if err != nil {
			return nil, fmt.Errorf("the reply's charset %.40q is not known", charset)
		}
		if named != unicode.UTF8 {
			// Windows-1258 writes a tone as a character of its own.
			decoder = transform.Chain(named.NewDecoder(), norm.NFC)
		}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(decoder), data)
	return text, err
}
