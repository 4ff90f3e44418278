package cases

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"sovay/gateway/internal/platform/textfile"
)

// replyFile is a reply's body that somebody has saved.
type replyFile struct {
	Reply
	name string
}

// readReplyFiles reads each FILE, or STATUS:FILE.
func readReplyFiles(names []string) (files []replyFile, err error) {
	for _, name := range names {
		file := replyFile{name: name}
		prefix, rest, hasColon := strings.Cut(name, ":")
		if status, err := strconv.Atoi(prefix); hasColon && err == nil {
			file.Status = status
			file.name = rest
		}
		body, err := os.ReadFile(file.name)
		if err != nil {
			return nil, err
		}
		file.Body = Value{string(body)}
		if file.endsIn(".txt") {
			file.Headers = map[string]string{"Content-Type": "text/plain"}
		}
		files = append(files, file)
	}
	return files, nil
}

func (f replyFile) endsIn(extension string) bool {
	return strings.EqualFold(filepath.Ext(f.name), extension)
}

// describe names the file, and what seems wrong with it. It is served all the same, since a bad reply may be what is tried.
func (f replyFile) describe() string {
	text, err := textfile.Decode(f.name, []byte(f.Body.asBody()))
	if err == nil && strings.TrimSpace(text) == "" {
		return f.name + ", which is empty"
	}
	if !f.endsIn(".json") {
		return f.name
	}
	if err != nil {
		return err.Error()
	}
	broken, isBroken := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage)))
	if !isBroken {
		return f.name
	}
	// The offset counts the character at fault.
	line := 1 + strings.Count(text[:broken.Offset-1], "\n")
	return fmt.Sprintf("%s, which is not JSON at line %d: %v", f.name, line, broken)
}
