package api

import (
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"os"
	"time"

	"sovay/gateway/internal/platform/fault"
)

// An upload holds a place while it arrives, so it must keep moving: each step within Options.UploadStall,
// and the whole within MaxUploadTime.
const (
	uploadStep    = 64 << 10
	MaxUploadTime = 2 * time.Minute
)

var (
	errUploadStalled = fault.New(fault.Invalid, "UPLOAD_STALLED")
	errMalformedForm = fault.InvalidInput.Saying("malformed_form")
)

// upload is a multipart form, by field. It stays in memory, so that no photo reaches a disk.
type upload map[string][][]byte

// upload takes a place before it reads a byte. The request keeps the place until its handler has returned.
func (r *request) upload() (upload, error) {
	options := r.server.Options
	_, params, err := mime.ParseMediaType(r.Request().Header.Get("Content-Type"))
	if err != nil || params["boundary"] == "" {
		return nil, errMalformedForm
	}
	if r.Request().ContentLength > int64(options.UploadBytes) {
		return nil, tooLarge(options.UploadBytes)
	}
	r.releasePlace, err = r.server.Uploads.Take(r.ctx, r.caller.Tag)
	body := r.pacedBody()
	if err != nil {
		// A browser reads no reply until it has sent everything, and would report a broken connection instead.
		_, _ = io.Copy(io.Discard, body)
		return nil, err
	}

	form, err := readForm(body, params["boundary"])
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge(options.UploadBytes)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return nil, errUploadStalled
	}
	if err != nil {
		return nil, errMalformedForm
	}
	return form, r.awaitTurn()
}

// uploadTurns bounds the uploads that are worked on. One that waits holds only its own bytes,
// and one that is checked, redrawn and sent on takes about ten times as much.
var uploadTurns = make(chan struct{}, 3)

// awaitTurn adds a turn to the request's place.
func (r *request) awaitTurn() error {
	select {
	case uploadTurns <- struct{}{}:
	case <-r.ctx.Done():
		return r.ctx.Err()
	}
	releasePlace := r.releasePlace
	r.releasePlace = func() {
		<-uploadTurns
		releasePlace()
	}
	return nil
}

func readForm(body io.Reader, boundary string) (upload, error) {
	form := upload{}
	parts := multipart.NewReader(body, boundary)
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			// Only the body's end lifts its read deadline.
			_, err = io.Copy(io.Discard, body)
			return form, err
		}
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		form[part.FormName()] = append(form[part.FormName()], data)
	}
}

// take removes a field's first value.
func (u upload) take(name string) []byte {
	if len(u[name]) == 0 {
		return nil
	}
	first := u[name][0]
	u[name] = u[name][1:]
	return first
}

// pacedBody fails with os.ErrDeadlineExceeded when the sender is too slow, and with http.MaxBytesError past the limit.
func (r *request) pacedBody() io.Reader {
	writer := r.Response().Writer
	options := r.server.Options
	paced := &pacedReader{
		ReadCloser: r.Request().Body,
		connection: http.NewResponseController(writer),
		stall:      options.UploadStall,
		end:        time.Now().Add(MaxUploadTime),
	}
	return http.MaxBytesReader(writer, paced, int64(options.UploadBytes))
}

type pacedReader struct {
	io.ReadCloser
	connection *http.ResponseController
	stall      time.Duration
	end        time.Time
	leftOfStep int
}

func (p *pacedReader) Read(into []byte) (int, error) {
	if p.leftOfStep <= 0 {
		p.leftOfStep = uploadStep
		allowed := min(p.stall, time.Until(p.end))
		if err := p.connection.SetReadDeadline(time.Now().Add(allowed)); err != nil {
			return 0, err
		}
	}
	n, err := p.ReadCloser.Read(into)
	p.leftOfStep -= n
	return n, err
}
