package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"sovay/gateway/internal/platform/redact"
	"sovay/gateway/internal/platform/setting"
	"sovay/gateway/internal/platform/textfile"
)

// leaf is one setting of Config.
type leaf struct {
	name   string // such as "upstreams.loan.url"
	value  reflect.Value
	zeroOK bool
}

func (s leaf) variable() string { return setting.Variable(s.name) }

func (s leaf) errorf(format string, args ...any) error {
	return fmt.Errorf("%s (%s): %w", s.name, s.variable(), fmt.Errorf(format, args...))
}

func settingsOf(section reflect.Value, prefix string) (all []leaf) {
	for i := range section.NumField() {
		field := section.Type().Field(i)
		if !field.IsExported() {
			continue
		}
		name := prefix + field.Tag.Get("yaml")
		if field.Tag.Get("yaml") == ",inline" {
			all = append(all, settingsOf(section.Field(i), prefix)...)
		} else if field.Type.Kind() == reflect.Struct {
			all = append(all, settingsOf(section.Field(i), name+".")...)
		} else {
			all = append(all, leaf{name: name, value: section.Field(i), zeroOK: field.Tag.Get("zero") == "ok"})
		}
	}
	return all
}

func (c *Config) settings() []leaf { return settingsOf(reflect.ValueOf(c).Elem(), "") }

// Listed is a setting, for people.
type Listed struct {
	Name, Variable string
	Default        any
}

// List gives every setting.
func List() (listed []Listed) {
	for _, s := range withExamples(new(Defaults()).settings()) {
		listed = append(listed, Listed{Name: s.name, Variable: s.variable(), Default: s.value.Interface()})
	}
	return listed
}

// Load reads the file, if there is one, lets the environment override it, and reports every fault at once.
// The environment is a list of NAME=value, as from os.Environ.
func Load(file string, environment []string) (Config, error) {
	c := Defaults()
	l := &loader{folder: filepath.Dir(file), variables: variablesOf(environment)}
	if file != "" {
		data, err := os.ReadFile(file)
		if err != nil {
			return c, err
		}
		if err := textfile.YAML(file, data, &c); err != nil {
			return c, err
		}
		if err := textfile.YAML(file, data, &l.written); err != nil {
			return c, err
		}
	}
	if err := l.load(c.settings()); err != nil {
		return c, err
	}
	c.warnings = l.warnings
	return c, c.check()
}

// loader lays the environment over what the file says.
type loader struct {
	folder    string // of the file
	written   map[string]yaml.Node
	variables map[string]string
	warnings  []string
}

func (l *loader) load(settings []leaf) error {
	var faults []error
	for _, s := range settings {
		if s.value.Kind() == reflect.Map {
			faults = append(faults, l.loadNamed(s))
		} else {
			faults = append(faults, l.loadOne(s))
		}
	}
	return errors.Join(faults...)
}

func (l *loader) loadOne(s leaf) error {
	text, set := l.variables[s.variable()]
	if !set {
		if err := l.checkWhole(s); err != nil {
			return err
		}
		return l.resolve(s, s.value, l.folder)
	}
	if err := s.parse(text); err != nil {
		return err
	}
	return l.resolve(s, s.value, ".")
}

// Strays are the SOVAY_ variables that name no setting, and so may be misspelt. Those for tests are left out.
func Strays(environment []string) (strays []string) {
	settings := new(Config).settings()
	for name := range variablesOf(environment) {
		known := slices.ContainsFunc(settings, func(s leaf) bool { return s.isSetBy(name) })
		if !known && strings.HasPrefix(name, "SOVAY_") && !strings.HasPrefix(name, "SOVAY_TEST_") {
			strays = append(strays, name)
		}
	}
	slices.Sort(strays)
	return strays
}

func variablesOf(environment []string) map[string]string {
	variables := map[string]string{}
	for _, entry := range environment {
		name, value, _ := strings.Cut(entry, "=")
		variables[name] = strings.TrimSpace(value)
	}
	return variables
}

func (s leaf) parse(text string) error {
	switch s.value.Interface().(type) {
	case time.Duration:
		duration, err := time.ParseDuration(text)
		if err != nil {
			return s.errorf("%q should be a time such as 30s, 10m or 72h", text)
		}
		s.value.SetInt(int64(duration))
	case int:
		number, err := strconv.Atoi(text)
		if err != nil {
			return s.errorf("%q should be a whole number", text)
		}
		s.value.SetInt(int64(number))
	case bool:
		on, err := strconv.ParseBool(text)
		if err != nil {
			return s.errorf("%q should be true or false", text)
		}
		s.value.SetBool(on)
	case []int:
		s.value.SetZero()
		for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
			number, err := strconv.Atoi(strings.TrimSpace(item))
			if err != nil {
				return s.errorf("%q should be whole numbers, with commas between them", text)
			}
			s.value.Set(reflect.Append(s.value, reflect.ValueOf(number)))
		}
	case []string, []setting.Secret:
		s.value.SetZero()
		for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
			s.value.Set(reflect.Append(s.value, reflect.ValueOf(strings.TrimSpace(item)).Convert(s.value.Type().Elem())))
		}
	default:
		s.value.SetString(text)
	}
	return nil
}

// resolve anchors a path, fetches a secret, and checks a number's sign.
func (l *loader) resolve(s leaf, value reflect.Value, folder string) error {
	switch typed := value.Interface().(type) {
	case setting.Path:
		value.SetString(anchor(folder, string(typed)))
	case setting.Secret:
		secret, err := l.fetchSecret(s, string(typed), folder)
		if err != nil {
			return s.errorf("%w", err)
		}
		value.SetString(secret)
		redact.Add(secret)
	case []setting.Secret:
		for i := range typed {
			if err := l.resolve(s, value.Index(i), folder); err != nil {
				return err
			}
		}
	case int, time.Duration:
		if value.Int() < 0 || (value.Int() == 0 && !s.zeroOK) {
			return s.errorf("%v should be above zero", typed)
		}
	}
	return nil
}

// fetchSecret gives the secret that is written as itself, as env:NAME or as file:PATH.
func (l *loader) fetchSecret(s leaf, written, folder string) (string, error) {
	if name, inVariable := strings.CutPrefix(written, "env:"); inVariable {
		if l.variables[name] == "" {
			return "", fmt.Errorf("the variable %s is not set", name)
		}
		return l.variables[name], nil
	}
	path, inFile := strings.CutPrefix(written, "file:")
	if !inFile {
		return written, nil
	}
	path = anchor(folder, path)
	data, err := setting.Path(path).Read()
	if err != nil {
		return "", err
	}
	secret := strings.TrimSpace(string(data))
	if secret == "" {
		// This is no error, as a deployment may mount an empty file for a feature that it does not use.
		warning := fmt.Sprintf("%s: the file %s is empty, so the gateway runs without this secret", s.name, path)
		l.warnings = append(l.warnings, warning)
	}
	return secret, nil
}

// anchor starts a relative path from the folder.
func anchor(folder, path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, filepath.FromSlash(strings.ReplaceAll(path, `\`, "/")))
}
