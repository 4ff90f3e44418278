package fineract

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

const client = `{"id": 1, "displayName": "Trần Thị Mẫu"}`

func folderOf(text string) fstest.MapFS {
	folder := fstest.MapFS{}
	for _, name := range savedNames {
		folder[name+".json"] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

func TestRepliesAreReadAsWindowsSavesThem(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(client + "\r\n")
	require.NoError(t, err)
	for _, saved := range []string{client, "\ufeff" + client, wide} {
		mux := http.NewServeMux()
		require.NoError(t, Mount(mux, folderOf(saved)))
		served := httptest.NewRecorder()
		mux.ServeHTTP(served, httptest.NewRequest(http.MethodGet, root+"/clients/1", nil))
		require.JSONEq(t, client, served.Body.String())
	}
}

func TestAReplyInACodePageIsRefused(t *testing.T) {
	err := Mount(http.NewServeMux(), folderOf("{\"displayName\": \"L\xea\"}"))
	require.EqualError(t, err, "client.json: save it as UTF-8")
}
