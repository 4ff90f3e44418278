package upstream

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"net/http"
	"net/textproto"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"sovay/gateway/internal/adapter/upstream/mapping"
)

// runOnReply answers each call of an operation with the same headers, blank line and body.
func runOnReply(t *testing.T, operation *mapping.Operation, status int, wire string) (string, error) {
	send := func(_ context.Context, _ mapping.Request, read func(mapping.Response) (any, error)) (any, error) {
		rest := bufio.NewReader(strings.NewReader(wire))
		header, err := textproto.NewReader(rest).ReadMIMEHeader()
		require.NoError(t, err)
		response, err := readReply(status, http.Header(header), rest)
		if err != nil {
			return nil, err
		}
		return read(response)
	}
	reply, err := operation.Run(t.Context(), mapping.Input{In: map[string]any{"cuid": "1"}}, send)
	return string(reply), err
}

func TestRepliesAreReadAsServersSendThem(t *testing.T) {
	file, err := LoadMapping("testdata/replies/mapping.yaml")
	require.NoError(t, err)
	const loan = "<loan><no>HD77</no><name>Vay tiền mặt</name><owed>7654321</owed></loan>"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().
		String(`<?xml version="1.0" encoding="utf-16"?>` + loan)
	require.NoError(t, err)
	replies := map[string]string{
		"UTF-16 by its mark":          "Content-Type: text/xml\n\n" + wide,
		"the header over declaration": "Content-Type: text/xml; charset=utf-8\n\n<?xml version='1.0' encoding='utf-16'?>" + loan,
		"JSON with a mark":            "\n\ufeff" + `{"loan": {"no": "HD77", "name": "Vay tiền mặt", "owed": 7654321}}`,
		"a root part that is second": "Content-Type: multipart/related; boundary=b; start=\"<r>\"\n\n" +
			"--b\r\nContent-ID: <a>\r\n\r\nphoto\r\n--b\r\nContent-ID: <r>\r\n\r\n" + loan + "\r\n--b--\r\n",
	}
	for _, name := range []string{"compressed-reply", "multipart-soap", "reply-charset"} {
		wire, err := os.ReadFile("testdata/replies/" + name + ".http")
		require.NoError(t, err)
		replies[name] = string(wire)
	}
	for name, wire := range replies {
		reply, err := runOnReply(t, file.Operations["listLoans"], 200, wire)
		require.NoError(t, err, name)
		require.Contains(t, reply, `"productName":"Vay tiền mặt"`, name)
		require.Contains(t, reply, `"totalOutstanding":7654321`, name)
	}
}

func TestPlainTextIsASuccessAndAWebPageIsNot(t *testing.T) {
	source := "version: 2\noperations: {send: {calls: [{name: sms, path: /send}]}}"
	file, err := mapping.Parse("sms.yaml", []byte(source), mapping.Contracts{"send": nil})
	require.NoError(t, err)
	send := file.Operations["send"]
	for status, wire := range map[int]string{
		200: "Content-Type: text/plain\n\nSent.",
		202: "Content-Type: text/html\n\n0: Accepted for delivery",
	} {
		_, err := runOnReply(t, send, status, wire)
		require.NoError(t, err, wire)
	}
	for _, wire := range []string{
		"Content-Type: text/html\n\n<!DOCTYPE html><html><body>Blocked</body></html>",
		"Content-Type: text/plain\n\n<html><body>Blocked<br></body></html>",
		"Content-Type: text/html\n\nBlocked",
		"Content-Type: text/plain\n\n{\"cut\": ",
		"Content-Type: multipart/related; boundary=b\n\nnothing",
	} {
		_, err := runOnReply(t, send, 200, wire)
		require.ErrorIs(t, err, mapping.ErrGarbled, wire)
	}
}

func TestTheSizeLimitHoldsAfterDecompression(t *testing.T) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(make([]byte, mapping.MaxBytes+1))
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	_, err = readReply(200, http.Header{"Content-Encoding": {"gzip"}}, &packed)
	require.ErrorIs(t, err, errTooLarge)
}

func TestANativeReplyMayStartWithAByteOrderMark(t *testing.T) {
	response, err := readReply(200, http.Header{}, strings.NewReader("\ufeff{}"))
	require.NoError(t, err)
	require.Equal(t, "{}", string(response.Body))
}

func TestTheNextReplyDoesNotOverwriteOne(t *testing.T) {
	for _, start := range []string{"%PDF-", `"`} {
		first, err := readReply(http.StatusOK, http.Header{}, strings.NewReader(start+"mine"))
		require.NoError(t, err)
		_, err = readReply(http.StatusOK, http.Header{}, strings.NewReader(start+"theirs"))
		require.NoError(t, err)
		require.Equal(t, start+"mine", string(first.Body))
	}
}
