package service

import (
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"sovay/upstream-mocks/internal/contract"
	"sovay/upstream-mocks/internal/lender"
)

const loggedCalls = 500

// ErrNoSystem answers a QA call about a system that does not exist.
var ErrNoSystem = lender.NotFound("system: use loan, crm, consent or messaging")

// Switchboard stands in front of the systems, counts their calls and makes them misbehave on demand.
type Switchboard struct {
	mu         sync.Mutex
	operations map[string][]string
	calls      map[scope]int
	faults     map[scope]*contract.Fault
	log        []contract.LoggedCall
}

// scope is a system, for one customer or (with an empty cuid) for all.
type scope struct{ system, cuid string }

// NewSwitchboard starts with no faults.
func NewSwitchboard() *Switchboard {
	return &Switchboard{operations: map[string][]string{}, calls: map[scope]int{}, faults: map[scope]*contract.Fault{}}
}

// Mount serves a system's routes under its name.
func (s *Switchboard) Mount(mux *http.ServeMux, books *lender.Lender, system string, routes []Route) {
	for _, route := range routes {
		s.operations[system] = append(s.operations[system], route.Operation)
		mux.HandleFunc(strings.Replace(route.Pattern, " /", " /"+system+"/", 1), func(w http.ResponseWriter, request *http.Request) {
			s.serve(w, readCall(w, request, books), system, route)
		})
	}
}

func (s *Switchboard) serve(w http.ResponseWriter, call Call, system string, route Route) {
	cuid := call.PathValue("cuid")
	if route.Subject != nil {
		call.Lender.RLock()
		cuid = route.Subject(call)
		call.Lender.RUnlock()
	}
	fault := s.admit(system, cuid, route)
	s.logCall(contract.LoggedCall{
		At:        call.Lender.Now().UTC(),
		System:    system,
		Operation: route.Operation,
		CUID:      cuid,
		Fault:     string(fault.Mode),
	})
	switch fault.Mode {
	case contract.FaultModeClosed:
		problemReply(lender.Closed()).writeTo(w)
	case contract.FaultModeError:
		problemReply(errors.New("QA asked for this fault")).writeTo(w)
	case contract.FaultModeRefuse:
		problemReply(lender.Refused("Hồ sơ chưa đáp ứng điều kiện.")).writeTo(w)
	case contract.FaultModeGarbage:
		reply{status: http.StatusOK, body: []byte(`{"loans":[{"amountDue":<html>Bad gateway`)}.writeTo(w)
	case contract.FaultModeHang:
		<-call.Context().Done()
	case contract.FaultModeDropReply:
		route.answer(call)
		panic(http.ErrAbortHandler)
	case contract.FaultModeSlow:
		time.Sleep(time.Duration(fault.DelayMs) * time.Millisecond) // A write takes effect even if its caller has gone.
		fallthrough
	default:
		route.answer(call).writeTo(w)
	}
}

// admit counts a call, and gives the fault that hits it, if any.
func (s *Switchboard) admit(system, cuid string, route Route) contract.Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	scopes := slices.Compact([]scope{{system, cuid}, {system, ""}})
	for _, where := range scopes {
		s.calls[where]++
	}
	for _, where := range scopes {
		fault := s.faults[where]
		if fault == nil || (fault.Operation != "" && fault.Operation != route.Operation) {
			continue
		}
		writesOnly := fault.Mode == contract.FaultModeDropReply || fault.Mode == contract.FaultModeRefuse
		if writesOnly && !route.Write {
			continue
		}
		fault.Count-- // A fault without a count goes below zero, and so never ends.
		if fault.Count == 0 {
			delete(s.faults, where)
		}
		return *fault
	}
	return contract.Fault{}
}

// SetFault replaces the fault of a system, for the fault's customer or for all.
func (s *Switchboard) SetFault(system string, fault contract.Fault) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	operations, known := s.operations[system]
	switch {
	case !known:
		return ErrNoSystem
	case !fault.Mode.Valid():
		return lender.Invalid("mode must be ok, slow, error, hang, garbage, drop_reply, refuse or closed, not %q", fault.Mode)
	case fault.Operation != "" && !slices.Contains(operations, fault.Operation):
		return lender.Invalid("operation must be one of %s, not %q", strings.Join(operations, ", "), fault.Operation)
	case fault.Mode == contract.FaultModeOk:
		delete(s.faults, scope{system, fault.CUID})
	default:
		s.faults[scope{system, fault.CUID}] = &fault
	}
	return nil
}

// Faults lists the faults in force.
func (s *Switchboard) Faults() []contract.SystemFault {
	s.mu.Lock()
	defer s.mu.Unlock()
	faults := []contract.SystemFault{}
	for where, f := range s.faults {
		faults = append(faults, contract.SystemFault{
			System:    where.system,
			CUID:      where.cuid,
			Mode:      contract.SystemFaultMode(f.Mode),
			DelayMs:   f.DelayMs,
			Operation: f.Operation,
			Count:     max(f.Count, 0),
		})
	}
	slices.SortFunc(faults, func(a, b contract.SystemFault) int { return strings.Compare(a.System+" "+a.CUID, b.System+" "+b.CUID) })
	return faults
}

func (s *Switchboard) logCall(call contract.LoggedCall) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.log = append(s.log[max(len(s.log)-loggedCalls+1, 0):], call)
}

// Log gives the latest calls, oldest first.
func (s *Switchboard) Log() []contract.LoggedCall {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.log)
}

// Calls counts what each system has received, about one customer or in all.
func (s *Switchboard) Calls(cuid string) map[string]int {
	s.mu.Lock()
	defer s.mu.Unlock()
	counts := map[string]int{}
	for system := range s.operations {
		counts[system] = s.calls[scope{system, cuid}]
	}
	return counts
}

// Reset ends every fault and zeroes the counts.
func (s *Switchboard) Reset() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.calls)
	clear(s.faults)
	s.log = nil
}
