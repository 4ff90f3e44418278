package audit

import "context"

// Role is the kind of an actor.
type Role string

// The roles.
const (
	Borrower Role = "borrower" // or a visitor who says that they are
	Agent    Role = "agent"    // of the hotline, through the support API
	Operator Role = "operator" // at the command line
	System   Role = "system"   // the gateway's own background work
)

// Actor is whoever caused an event.
type Actor struct {
	Role Role `json:"role"`
	// Name is a member of staff's, or that of a borrower's device, such as "Chrome, Android".
	Name string `json:"name,omitempty"`
	// DeviceID is the id under which the borrower sees that device in their list.
	DeviceID string `json:"deviceId,omitempty"`
	// Reason is why a member of staff acted, in their own words.
	Reason string `json:"reason,omitempty"`
}

type actorKey struct{}

// WithActor names the actor of every event recorded under a context. It is asked only when there is an event,
// so that a read does not pay for it.
func WithActor(ctx context.Context, actor func() Actor) context.Context {
	return context.WithValue(ctx, actorKey{}, actor)
}

// ActorOf is the System unless WithActor has named another.
func ActorOf(ctx context.Context) Actor {
	if actor, named := ctx.Value(actorKey{}).(func() Actor); named {
		return actor()
	}
	return Actor{Role: System}
}
