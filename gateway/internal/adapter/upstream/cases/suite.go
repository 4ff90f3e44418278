package cases

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"sovay/gateway/internal/adapter/upstream"
	"sovay/gateway/internal/adapter/upstream/mapping"
	"sovay/gateway/internal/platform/textfile"
)

const maxDifferencesShown = 20

// suite counts the cases that it runs, and loads each mapping once.
type suite struct {
	out            io.Writer
	mappings       map[string]*mapping.File
	passed, failed int
}

// Test runs the cases of mappings, case files, or folders of either. It fails on a difference, and where it finds no case.
func Test(ctx context.Context, out io.Writer, paths ...string) error {
	s := &suite{out: out, mappings: map[string]*mapping.File{}}
	for _, path := range paths {
		s.runAll(ctx, filepath.Clean(path))
	}
	fmt.Fprintf(out, "%d passed, %d failed\n", s.passed, s.failed)
	if s.failed > 0 {
		return errors.New("not every case passed")
	}
	return nil
}

// runAll runs the cases that a file or a folder leads to, and fails if there are none.
func (s *suite) runAll(ctx context.Context, path string) {
	before := s.passed + s.failed
	if entries, err := os.ReadDir(path); err == nil {
		for _, entry := range entries {
			extension := strings.ToLower(filepath.Ext(entry.Name()))
			if extension == ".yaml" || extension == ".yml" {
				s.visit(ctx, filepath.Join(path, entry.Name()))
			}
		}
	} else {
		s.visit(ctx, path)
	}
	if s.passed+s.failed == before {
		s.report(path, differences{"no case was found; a case has the key `operation`, and a mapping has `version`"})
	}
}

// visit tells a mapping from a case by its keys. It passes over other YAML, such as settings, outside a folder of cases.
func (s *suite) visit(ctx context.Context, path string) {
	data, err := os.ReadFile(path)
	var keys map[string]any
	if err == nil {
		err = textfile.YAML(path, data, &keys)
	}
	switch {
	case err != nil:
		s.report(path, differences{err.Error()})
	case keys["operation"] != nil || keys["exchanges"] != nil || strings.HasSuffix(filepath.Dir(path), folderSuffix):
		found, err := s.check(ctx, path, data)
		if err != nil {
			found.add("%v", err)
		}
		s.report(path, found)
	case keys["version"] != nil || keys["operations"] != nil:
		folder := strings.TrimSuffix(path, filepath.Ext(path)) + folderSuffix
		if !exists(folder) {
			s.report(path, differences{"no case was found; put this mapping's cases in " + folder})
			return
		}
		s.runAll(ctx, folder)
	}
}

func (s *suite) check(ctx context.Context, path string, data []byte) (differences, error) {
	c, err := parse(path, data)
	if err != nil {
		return nil, err
	}
	source := c.mappingPath(filepath.Dir(path))
	if source == "" {
		return nil, errors.New("name its file under `mapping`, or keep the case in NAME.cases beside NAME.yaml")
	}
	if s.mappings[source] == nil {
		file, err := upstream.LoadMapping(source)
		if err != nil {
			return nil, err
		}
		s.mappings[source] = file
	}
	return c.check(ctx, s.mappings[source])
}

func (s *suite) report(path string, found differences) {
	if len(found) == 0 {
		s.passed++
		fmt.Fprintf(s.out, "ok      %s\n", path)
		return
	}
	s.failed++
	fmt.Fprintf(s.out, "FAILED  %s\n", path)
	if more := len(found) - maxDifferencesShown; more > 0 {
		found = append(found[:maxDifferencesShown], fmt.Sprintf("and %d more", more))
	}
	for _, line := range found {
		fmt.Fprintf(s.out, "          %s\n", line)
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
