// Package bench measures the gateway beside Traefik and nginx. Run it with `make bench`; docs/performance.md has the method.
package bench

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"sovay/gateway/test/rig"
)

type J = rig.J

// upstream answers from memory what the mocks answered the first time, so that their own work does not crowd the machine.
type upstream struct {
	URL      string
	calls    atomic.Int64
	delay    atomic.Int64
	changing atomic.Bool // each reply about loans differs from the last
}

func startUpstream(b *testing.B, mocks *rig.Mocks) *upstream {
	u := &upstream{}
	var replies sync.Map
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		call := u.calls.Add(1)
		saved, known := replies.Load(r.RequestURI)
		if !known {
			_, saved, _ = rig.Fetch(b, mocks.URL+r.RequestURI)
			replies.Store(r.RequestURI, saved)
		}
		reply := saved.(string)
		if u.changing.Load() {
			reply = strings.Replace(reply, "30000000", strconv.FormatInt(30_000_000+call, 10), 1)
		}
		time.Sleep(time.Duration(u.delay.Load()))
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprint(w, reply)
	}))
	b.Cleanup(server.Close)
	u.URL = server.URL
	return u
}

func startTraefik(b *testing.B, u *upstream) *rig.Process {
	address := rig.Address()
	routes := rig.Write(b, "routes.yaml", "http:\n  routers: {all: {rule: 'PathPrefix(`/`)', service: core}}\n"+
		"  services: {core: {loadBalancer: {servers: [{url: '"+u.URL+"'}]}}}\n")
	process := (&rig.Process{Address: address, Args: []string{
		rig.Root(".tools/peers/bin/traefik"), "--entrypoints.web.address=" + address, "--providers.file.filename=" + routes,
		"--global.checknewversion=false", "--global.sendanonymoususage=false",
	}}).Start(b)
	rig.Await(b, "Traefik's route", func() bool {
		status, _, _ := rig.Fetch(b, "http://"+address+"/consent/notice")
		return status == http.StatusOK
	})
	return process
}

func startNginx(b *testing.B, u *upstream) *rig.Process {
	address, folder := rig.Address(), b.TempDir()
	settings := rig.Write(b, "nginx.conf", fmt.Sprintf(`user nobody nogroup; daemon off; master_process off; pid nginx.pid; events {}
		http {
			access_log off; keepalive_requests 1000000;
			client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
			upstream core { server %s; keepalive 128; keepalive_requests 1000000; }
			server { listen %s; location / { proxy_pass http://core; proxy_http_version 1.1; proxy_set_header Connection ""; } }
		}`, strings.TrimPrefix(u.URL, "http://"), address))
	return (&rig.Process{Address: address, Args: []string{rig.Root(".tools/peers/sbin/nginx"), "-p", folder, "-c", settings, "-e", "stderr"}}).Start(b)
}
