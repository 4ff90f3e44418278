package diagnosis

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"strings"
	"syscall"

	"sovay/gateway/internal/adapter/upstream"
	"sovay/gateway/internal/adapter/upstream/mapping"
	"sovay/gateway/internal/adapter/upstream/shape"
	"sovay/gateway/internal/platform/fault"
)

func forCustomer(cuid string, err error) error {
	verdict, answered := errors.AsType[*mapping.Verdict](err)
	if answered && verdict.Outcome == mapping.NotFound && !verdict.LacksDetail() {
		return fmt.Errorf("the customer %q is not known: %w", cuid, verdict)
	}
	return err
}

func has[E error](err error) bool {
	_, found := errors.AsType[E](err)
	return found
}

// explain gives a fault's cause and its likely cure.
func explain(err error) (cause, cure string) {
	cause = err.Error()
	if wrapper, wraps := errors.AsType[*fault.Error](err); wraps && wrapper.Err != nil {
		cause = wrapper.Err.Error()
	}
	if failure, failed := errors.AsType[*mapping.Fault](err); failed {
		return mapping.Describe(failure), "Correct that expression. `sovay mapping try` runs it on a saved reply."
	}
	if verdict, answered := errors.AsType[*mapping.Verdict](err); answered {
		return cause, map[mapping.Outcome]string{
			mapping.Unauthorized: "The credentials were refused. Check this system's auth settings.",
			mapping.NotFound:     "Check the CUID, the path at the end of the URL, and the mapping's path.",
			mapping.BadCall:      "The system did not understand the call. Check the path at the end of the URL, and the mapping.",
			mapping.Refused:      "The system refused on business grounds. Try another customer.",
			mapping.Closed:       "The system is closed for nightly processing. Try again later.",
			mapping.Throttled:    "The system limits how often it may be called. Try again later, or ask for a higher limit.",
			mapping.Failed:       "The system itself failed, or redirected. See its logs, and check the URL.",
		}[verdict.Outcome]
	}
	switch {
	case has[*tls.CertificateVerificationError](err), strings.Contains(cause, "x509:"):
		cure = "The certificate is not trusted. Put its CA in tls.ca_file, and check the host name."
	case strings.Contains(cause, "remote error: tls"):
		cure = "The server wants a client certificate that it trusts. Set tls.cert_file and tls.key_file."
	case has[*net.DNSError](err):
		cure = "The host name is not known. Check the URL."
	case errors.Is(err, syscall.ECONNREFUSED):
		cure = "Nothing listens there. Check the URL's host and port, and that the system is running."
	case errors.Is(err, context.DeadlineExceeded):
		cure = "No answer came in time. Check the URL, the firewall and the proxy setting."
	case strings.Contains(cause, "sentinels") && strings.Contains(cause, "NOAUTH"):
		cure = "The sentinels want a password of their own. Put it in redis.url, as in redis://:PASSWORD@sentinel1:26379."
	case errors.Is(err, upstream.ErrNoToken), strings.Contains(cause, "NOAUTH"), strings.Contains(cause, "WRONGPASS"):
		cure = "The credentials were refused. Check the id, the secret and any token URL."
	case strings.Contains(cause, "NOPERM"), strings.Contains(cause, "can't run this command"):
		cure = "Give the gateway's Redis user the ACL in docs/redis.md."
	case strings.Contains(cause, "OOM command"):
		cure = "Redis is full. Raise its maxmemory, and keep the policy noeviction."
	case strings.Contains(cause, "READONLY"):
		cure = "This Redis is a replica. Point redis.url at the primary."
	case strings.Contains(cause, "MOVED "):
		cure = "This Redis is a Cluster. Set redis.mode to cluster."
	case strings.Contains(cause, "redis: unexpected option"):
		cure = "Check those options' spelling, and that redis.mode is sentinel or cluster if the URL names several servers."
	case has[*shape.Violation](err), strings.Contains(cause, ": /"):
		cure = "The reply breaks the contract at that field. If the system has renamed it, say so in the mapping."
	case errors.Is(err, shape.ErrNotJSON), errors.Is(err, mapping.ErrGarbled):
		cure = "Something else answers there, such as a login page. Check the URL, and that the mapping is set."
	}
	return cause, cure
}
