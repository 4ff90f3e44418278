package redis

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/redis/go-redis/v9"
)

const (
	// defaultPoolSize lets 64 requests wait for one server at once. The library's default shrinks with the number of cores.
	defaultPoolSize = 64
	// Protocol 3 would look for a server's push before each command, at the cost of a system call. The gateway uses none.
	defaultProtocol = 2
	// slotMapLifetime bounds how long a Cluster's promotion goes unnoticed. A dead primary sends no redirection.
	slotMapLifetime = time.Second
)

func newClient(o Options) (redis.UniversalClient, error) {
	switch o.Mode {
	case "sentinel":
		return newSentinelClient(o)
	case "cluster":
		return newClusterClient(o)
	}
	return newSingleClient(o)
}

// setCommon sets what every mode shares. It takes the fields one by one, as the library gives each mode a type of its own.
func (o Options) setCommon(obeysContext *bool, dialerRetries, protocol, poolSize *int, password *string) {
	*obeysContext = true
	*dialerRetries = 1
	*protocol = cmp.Or(*protocol, defaultProtocol)
	*poolSize = cmp.Or(*poolSize, defaultPoolSize)
	*password = cmp.Or(o.Password, *password)
}

func newSingleClient(o Options) (redis.UniversalClient, error) {
	c, err := redis.ParseURL(o.URL)
	if err != nil {
		return nil, err
	}
	o.setCommon(&c.ContextTimeoutEnabled, &c.DialerRetries, &c.Protocol, &c.PoolSize, &c.Password)
	if c.TLSConfig != nil {
		c.TLSConfig = o.TLS
	}
	return redis.NewClient(c), nil
}

func newSentinelClient(o Options) (redis.UniversalClient, error) {
	c, err := redis.ParseFailoverURL(o.URL)
	if err != nil {
		return nil, err
	}
	if c.MasterName == "" {
		return nil, errors.New("a Sentinel URL needs ?master_name=")
	}
	o.setCommon(&c.ContextTimeoutEnabled, &c.DialerRetries, &c.Protocol, &c.PoolSize, &c.Password)
	if c.TLSConfig != nil {
		c.Dialer = dialNode(o, c.TLSConfig.ServerName)
		c.TLSConfig = o.TLS
	}
	client := redis.NewFailoverClient(c)
	client.AddHook(unknownPrimary{name: c.MasterName})
	return client, nil
}

// unknownPrimary makes an error of a name that the sentinels do not know. The library gives redis.Nil for it,
// which every command would take for a missing key.
type unknownPrimary struct{ name string }

func (u unknownPrimary) DialHook(dial redis.DialHook) redis.DialHook {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		connection, err := dial(ctx, network, address)
		if errors.Is(err, redis.Nil) {
			return nil, fmt.Errorf("no sentinel that answers knows the master_name %q", u.name)
		}
		return connection, err
	}
}

func (unknownPrimary) ProcessHook(next redis.ProcessHook) redis.ProcessHook { return next }

func (unknownPrimary) ProcessPipelineHook(next redis.ProcessPipelineHook) redis.ProcessPipelineHook {
	return next
}

func newClusterClient(o Options) (redis.UniversalClient, error) {
	c, err := redis.ParseClusterURL(o.URL)
	if err != nil {
		return nil, err
	}
	o.setCommon(&c.ContextTimeoutEnabled, &c.DialerRetries, &c.Protocol, &c.PoolSize, &c.Password)
	if c.TLSConfig != nil {
		c.Dialer = dialNode(o, c.TLSConfig.ServerName)
		c.TLSConfig = o.TLS
	}
	// The map is reloaded with no deadline of ours, and may be asked of the very node that hangs.
	c.ClusterStateReloadInterval = slotMapLifetime
	c.DialTimeout = cmp.Or(c.DialTimeout, o.Deadline)
	c.ReadTimeout = cmp.Or(c.ReadTimeout, o.Deadline)
	return redis.NewClusterClient(c), nil
}

// dialNode connects over TLS to a node that Redis has announced. Its certificate is for its own address, or, as with
// a managed Redis whose nodes announce IP addresses, for the host in the URL.
func dialNode(o Options, urlHost string) func(ctx context.Context, network, address string) (net.Conn, error) {
	forURLHost := o.TLS.Clone()
	forURLHost.ServerName = urlHost
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		ctx, cancel := context.WithTimeout(ctx, o.Deadline)
		defer cancel()
		host, _, _ := net.SplitHostPort(address) // Dialling reports a malformed address.
		if net.ParseIP(host) != nil {
			connection, err := (&tls.Dialer{Config: forURLHost}).DialContext(ctx, network, address)
			if _, otherName := errors.AsType[x509.HostnameError](err); !otherName {
				return connection, err
			}
		}
		return (&tls.Dialer{Config: o.TLS}).DialContext(ctx, network, address)
	}
}
