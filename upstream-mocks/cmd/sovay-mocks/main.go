// Command sovay-mocks stands in for a lender's loan, CRM, consent and messaging systems.
package main

import (
	"context"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alicebob/miniredis/v2"

	"sovay/upstream-mocks/internal/crm"
	"sovay/upstream-mocks/internal/server"
)

func main() {
	listen := flag.String("listen", "127.0.0.1:8090", "`address` of the mock systems and the QA routes")
	redis := flag.String("redis", "", "also serve an in-memory Redis on this `address`")
	addresses := flag.String("addresses", "", "`folder` with wards.csv and former-wards.csv, in place of the sample")
	options := server.Options{Now: time.Now}
	flag.StringVar(&options.Dialect, "dialect", "native", "how the systems speak: `native`, or awkward (SOAP behind OAuth2)")
	flag.StringVar(&options.Gateway, "gateway", "http://127.0.0.1:8081", "the demo gateway's admin `URL`, for the QA routes about accounts")
	flag.StringVar(&options.App, "app", "http://127.0.0.1:8080", "the `URL` at which testers open the app, for the console's consent links")
	flag.StringVar(&options.Fineract, "fineract", "", "also replay the Apache Fineract replies saved in this `folder`")
	flag.Parse()
	if err := run(*listen, *redis, *addresses, options); err != nil {
		fmt.Fprintln(os.Stderr, "sovay-mocks:", err)
		os.Exit(1)
	}
}

func run(listen, redisAddress, addressFolder string, options server.Options) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	addresses, err := crm.SampleAddresses()
	if addressFolder != "" {
		addresses, err = crm.LoadAddresses(os.DirFS(addressFolder))
	}
	if err != nil {
		return fmt.Errorf("addresses in %s: %w", addressFolder, err)
	}
	options.Addresses = addresses
	handler, err := server.New(options)
	if err != nil {
		return err
	}
	if redisAddress != "" {
		redis := miniredis.NewMiniRedis()
		if err := redis.StartAddr(redisAddress); err != nil {
			return fmt.Errorf("in-memory Redis: %w", err)
		}
		defer redis.Close()
		go expireKeys(redis)
	}
	listener, err := net.Listen("tcp", listen)
	if err != nil {
		return err
	}
	fmt.Printf("sovay-mocks: listening on http://%s\n", listener.Addr())
	failed := make(chan error, 1)
	httpServer := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	go func() { failed <- httpServer.Serve(listener) }()
	select {
	case <-ctx.Done():
		return nil
	case err := <-failed:
		return err
	}
}

// expireKeys moves the in-memory Redis's clock, which stands still by itself.
func expireKeys(redis *miniredis.Miniredis) {
	last := time.Now()
	for now := range time.Tick(time.Second) {
		redis.FastForward(now.Sub(last))
		last = now
	}
}
