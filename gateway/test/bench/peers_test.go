package bench

import (
	"fmt"
	"net/http"
	"testing"

	"sovay/gateway/test/rig"
)

func startTraefik(b *testing.B, u *upstream) *rig.Process {
	address := rig.Address()
	routes := rig.Write(b, "routes.yaml", "http:\n  routers: {all: {rule: 'PathPrefix(`/`)', service: core}}\n"+
		"  services: {core: {loadBalancer: {servers: [{url: 'http://"+u.address+"'}]}}}\n")
	process := (&rig.Process{Address: address, Args: []string{
		rig.Root(".tools/peers/bin/traefik"), "--entrypoints.web.address=" + address, "--providers.file.filename=" + routes,
		"--global.checknewversion=false", "--global.sendanonymoususage=false",
	}}).Start(b)
	rig.Await(b, "Traefik's route", func() bool {
		status, _, _ := rig.Fetch(b, "http://"+address+"/loan/customers/"+modelCUID+"/loans")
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
		}`, u.address, address))
	return (&rig.Process{Address: address, Args: []string{rig.Root(".tools/peers/sbin/nginx"), "-p", folder, "-c", settings, "-e", "stderr"}}).Start(b)
}
