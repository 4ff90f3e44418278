package setting

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCertificatesSavedByNotepadAreRead(t *testing.T) {
	public, private, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	certificate, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{}, &x509.Certificate{}, public, private)
	require.NoError(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	require.NoError(t, err)
	save := func(kind string, data []byte) Path {
		file := filepath.Join(t.TempDir(), "file.pem")
		text := "\ufeff" + string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: data}))
		require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
		return Path(file)
	}

	file := save("CERTIFICATE", certificate)
	built, err := TLS{CAFile: file, CAOnly: true, CertFile: file, KeyFile: save("PRIVATE KEY", key)}.Build()
	require.NoError(t, err)
	require.Equal(t, certificate, built.Certificates[0].Leaf.Raw)
	trusted := x509.NewCertPool()
	trusted.AddCert(built.Certificates[0].Leaf)
	require.True(t, trusted.Equal(built.RootCAs))
}
