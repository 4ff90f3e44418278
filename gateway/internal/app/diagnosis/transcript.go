package diagnosis

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"sovay/gateway/internal/adapter/upstream"
	"sovay/gateway/internal/adapter/upstream/mapping"
	"sovay/gateway/internal/platform/redact"
)

// maxBodyShown keeps a list of every ward from burying the rest.
const maxBodyShown = 4000

// describeTranscript writes an operation's requests and replies as --verbose shows them.
func describeTranscript(transcript upstream.Transcript) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s %s: %s\n", transcript.System, transcript.Operation, transcript.Outcome)
	for _, step := range transcript.Steps {
		request := step.Request
		if request.Connection != "" {
			fmt.Fprintf(&out, "  call %s, on %s\n", request.Call, request.Connection)
		} else if request.Call != "" {
			fmt.Fprintf(&out, "  call %s\n", request.Call)
		}
		fmt.Fprintf(&out, "  > %s %s\n", request.Method, request.Path)
		for _, name := range slices.Sorted(maps.Keys(request.Header)) {
			fmt.Fprintf(&out, "  > %s: %s\n", name, request.Header.Get(name))
		}
		writeBody(&out, "  > ", request.Body)
		if step.Lost != nil {
			fmt.Fprintf(&out, "  < no reply: %v\n", step.Lost)
			continue
		}
		fmt.Fprintf(&out, "  < %d %s\n", step.Response.Status, step.Response.MediaType)
		writeBody(&out, "  < ", step.Response.Body)
	}
	return redact.Text(out.String())
}

// writeBody redacts first, since a secret that is cut or split over lines would not be recognised.
func writeBody(out io.Writer, prefix string, body []byte) {
	if mapping.IsPDF(body) {
		fmt.Fprintf(out, "%sa PDF of %d bytes\n", prefix, len(body))
		return
	}
	text := []rune(strings.TrimSpace(redact.Text(string(body))))
	for line := range strings.Lines(string(text[:min(len(text), maxBodyShown)])) {
		fmt.Fprintln(out, prefix+strings.TrimRight(line, "\r\n"))
	}
	if more := len(text) - maxBodyShown; more > 0 {
		fmt.Fprintf(out, "%s… and %d more characters\n", prefix, more)
	}
}
