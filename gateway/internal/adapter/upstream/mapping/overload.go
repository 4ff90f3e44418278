package mapping

import (
	"context"
	"errors"
	"os"
)

// ErrOverloaded is a read that the gateway had no time for. It says nothing of the system or of its mapping.
var ErrOverloaded = errors.New("the gateway's cores are overloaded")

// TimedOut tells an error that is a call's deadline, or an expression's.
func TimedOut(err error) bool {
	if failure, failed := errors.AsType[*Fault](err); failed {
		err = failure.Detail
	}
	return errors.Is(err, context.DeadlineExceeded) || errors.Is(err, os.ErrDeadlineExceeded)
}
