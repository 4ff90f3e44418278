package setting

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
)

// TLS adds a private CA, and a client certificate for mutual TLS.
type TLS struct {
	CAFile   Path `yaml:"ca_file"`
	CAOnly   bool `yaml:"ca_only"`
	CertFile Path `yaml:"cert_file"`
	KeyFile  Path `yaml:"key_file"`
}

// Build loads the files. A private CA is trusted besides the system's, or with CAOnly instead of them.
func (t TLS) Build() (*tls.Config, error) {
	built := &tls.Config{MinVersion: tls.VersionTLS12}
	if t.CAOnly && t.CAFile == "" {
		return nil, errors.New("ca_only needs ca_file")
	}
	if t.CAFile != "" {
		pem, err := t.CAFile.Read()
		if err != nil {
			return nil, err
		}
		if built.RootCAs, err = x509.SystemCertPool(); err != nil || t.CAOnly {
			built.RootCAs = x509.NewCertPool()
		}
		if !built.RootCAs.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("%s holds no PEM certificate", t.CAFile)
		}
	}
	if t.CertFile != "" || t.KeyFile != "" {
		pair, err := t.keyPair()
		if err != nil {
			return nil, fmt.Errorf("cert_file and key_file: %w", err)
		}
		built.Certificates = []tls.Certificate{pair}
	}
	return built, nil
}

func (t TLS) keyPair() (tls.Certificate, error) {
	certificate, certificateErr := t.CertFile.Read()
	key, keyErr := t.KeyFile.Read()
	if err := errors.Join(certificateErr, keyErr); err != nil {
		return tls.Certificate{}, err
	}
	return tls.X509KeyPair(certificate, key)
}
