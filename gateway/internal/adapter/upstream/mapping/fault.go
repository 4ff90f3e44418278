package mapping

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/itchyny/gojq"
)

// Fault is a mapping that could not handle its input.
type Fault struct {
	Where  string
	Cause  string // names the field and never its value, so it may be logged
	Detail error  // may quote a customer's data, so it is for an engineer's terminal and never for a log
}

func (f *Fault) Error() string {
	return f.Where + ": " + cmp.Or(f.Cause, "the mapping failed on this data")
}

type place struct {
	file string
	line int
}

func (p place) where() string { return fmt.Sprintf("%s: line %d", p.file, p.line) }

func (p place) fault(detail error) *Fault { return &Fault{Where: p.where(), Detail: detail} }

// faultSaying is a fault whose cause holds no data.
func (p place) faultSaying(cause string) *Fault {
	fault := p.fault(errors.New(cause))
	fault.Cause = cause
	return fault
}

// badValue is a value that a helper refuses. The trail finds the field that it came from.
type badValue struct {
	value   any
	problem string // follows the field's name, and does not quote the value
}

func (b *badValue) Error() string { return "a value " + b.problem }

// explain words the error of a run.
func (t *trail) explain(p place, err error) *Fault {
	if bad, isBad := errors.AsType[*badValue](err); isBad {
		return t.blame(p, t.origin(bad.value), bad.problem)
	}
	if wrong, isWrong := errors.AsType[*wrongType](err); isWrong {
		fault := p.fault(err)
		fault.Cause = wrong.about(t.forLog(wrong.name))
		return fault
	}
	if raised, isRaised := errors.AsType[gojq.ValueError](err); isRaised && t.raised != nil && raised.Value() == t.raised.message {
		p.line = t.raised.line
		fault := p.fault(err)
		fault.Cause = t.raised.loggable
		return fault
	}
	near := t.started
	if near == nil && len(t.reads) > 0 {
		near = &t.reads[len(t.reads)-1]
	}
	if !t.strict || near == nil {
		return p.fault(err)
	}
	p.line = near.line
	fault := p.fault(fmt.Errorf("near %s: %w", near.spelling, err))
	fault.Cause = "the mapping failed on this data, near " + near.spelling
	if t.started != nil && len(t.reads) > 0 {
		fault.Cause += " after " + t.reads[len(t.reads)-1].spelling
	}
	return fault
}

// blame is a fault about the read at an index, or about no field for -1.
func (t *trail) blame(p place, at int, problem string) *Fault {
	if at < 0 {
		return p.faultSaying("a value " + problem)
	}
	read := t.reads[at]
	name := read.spelling
	if parent := t.missingParent(at); parent != at {
		name += " (inside " + t.reads[parent].spelling + ", which is missing)"
	} else if holder := t.latest(read.base, at); holder >= 0 && read.value == nil && read.variable == "" {
		problem += " (looked for in " + t.reads[holder].spelling + ")"
	}
	p.line = read.line
	return p.faultSaying(name + " " + problem)
}

// Describe words an error for an engineer's terminal. It may quote a customer's data, so it is never for a log.
func Describe(err error) string {
	failure, failed := errors.AsType[*Fault](err)
	switch {
	case !failed:
		return err.Error()
	case failure.Cause == "":
		return fmt.Sprintf("%s: jq: %v", failure.Where, failure.Detail)
	case failure.Detail == nil || failure.Detail.Error() == failure.Cause:
		return failure.Error()
	}
	return fmt.Sprintf("%v (%v)", failure, failure.Detail)
}
