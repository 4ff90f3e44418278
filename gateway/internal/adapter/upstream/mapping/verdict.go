package mapping

import (
	"context"
	"fmt"
	"regexp"
	"strings"
)

var (
	// providerCode is one word, which leaves out a sentence and an e-mail address.
	providerCode = regexp.MustCompile(`^[\w.:-]{1,100}$`)
	// longNumber may be a phone or an identity number.
	longNumber = regexp.MustCompile(`\d{9}`)
	// plainCode is free text that can only be a code, such as -124, E51 or LIMIT_EXCEEDED.
	plainCode = regexp.MustCompile(`^([A-Z]{0,3}[_-]?\d{1,4}|[A-Z]+(_[A-Z]+)+)$`)
)

// Verdict is a reply that is not a success. All of it but the reason may be logged.
type Verdict struct {
	Outcome Outcome
	Status  int
	Reason  Reason // for the borrower, and never for a log

	Call  string // empty for a native operation
	Later bool   // the call is not its operation's first
	Rule  string // the `when` of the rule that matched, if one did
	Code  string // the provider's own
	Where string // the file and line of the rule, or else of the call
}

func (v *Verdict) Error() string {
	parts := []string{fmt.Sprintf("%s (HTTP %d)", v.Outcome, v.Status)}
	if v.Call != "" {
		parts = append(parts, "call "+v.Call)
	}
	if v.Code != "" {
		parts = append(parts, "code "+v.Code)
	}
	if v.Rule != "" {
		parts = append(parts, "rule `"+v.Rule+"`")
	}
	if v.Where != "" {
		parts = append(parts, v.Where)
	}
	return strings.Join(parts, ", ")
}

// LacksDetail is a 404 that no rule explains, to a call after the first.
// What was asked for exists, since the first call found it.
func (v *Verdict) LacksDetail() bool { return v.Outcome == NotFound && v.Later && v.Rule == "" }

// follow takes the meaning of a rule that matched, which stands even if its reason or code fails.
func (v *Verdict) follow(ctx context.Context, rule Rule, body any, s scope) {
	v.Outcome = rule.Means
	v.Rule = strings.Join(strings.Fields(rule.When.source), " ")
	v.Where = rule.When.where()
	if rule.Reason != nil {
		reason, _ := rule.Reason.evaluate(ctx, body, s)
		v.Reason = ReasonOf(reason)
		v.Code = PlainCode(v.Reason.En)
	}
	if rule.Code != nil {
		code, _ := rule.Code.evaluate(ctx, body, s)
		v.Code = LoggableCode(textOf(code))
	}
	if holdsText(s.in, v.Code) {
		v.Code = "" // The provider gave back what it was sent, such as a one-time code.
	}
}

// PlainCode gives a provider's free text if it is plainly a code, and else nothing.
func PlainCode(text string) string { return plainCode.FindString(text) }

// LoggableCode gives what a provider calls its code, unless that may be personal data.
func LoggableCode(text string) string {
	if longNumber.MatchString(text) {
		return ""
	}
	return providerCode.FindString(text)
}
