package operations

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"sovay/gateway/test/rig"
)

func shell(t *testing.T, script string) {
	said, code := rig.Run(t, nil, "bash", "-ec", script)
	require.Zero(t, code, said)
}

// runsTheMainJob starts the programs of a folder, away from any checkout, and reads a demo borrower's loan.
func runsTheMainJob(t *testing.T, bin, settings string) {
	address, redis, public := rig.Address(), rig.Address(), rig.Address()
	mocks := rig.MocksAt((&rig.Process{Address: address, Dir: t.TempDir(), Args: []string{bin + "/sovay-mocks", "--listen", address, "--redis", redis}}).Start(t))
	(&rig.Process{
		Address: public, Dir: t.TempDir(), Args: []string{bin + "/sovay", "serve", "--config", settings},
		Env: append(mocks.Env(), "SOVAY_REDIS_URL=redis://"+redis, "SOVAY_LISTEN="+public, "SOVAY_ADMIN_LISTEN="+rig.Address()),
	}).Start(t)

	_, page, _ := rig.Fetch(t, "http://"+public+"/login")
	require.Contains(t, page, `src="/assets/`)
	b := mocks.Visiting("http://"+public, mocks.Demo("DEMO0002", "overdue"))
	b.EnterWith(rig.DemoPassword).Get("/home").Has(J{"loans.0.status": "overdue"})
}

// The clone is of a snapshot of the working tree, so it holds today's source and nothing that git ignores.
func TestAFreshCloneInstallsAndPacks(t *testing.T) {
	origin, clone, prefix, unpacked := t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir()
	git := "git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false --git-dir " + origin + " --work-tree . "
	shell(t, "git init -q --bare "+origin+" && cd '"+rig.Root()+"' && "+git+"add -A && "+git+"commit -qm snapshot")
	shell(t, "git clone -q file://"+origin+" "+clone+" && make -C "+clone+" install dist PREFIX="+prefix)
	shell(t, "tar -xzf "+clone+"/dist/*.tar.gz --strip-components 1 -C "+unpacked+" && rm -rf "+clone)
	require.FileExists(t, filepath.Join(unpacked, "openapi/loan.yaml"))
	settings := filepath.Join(unpacked, "deploy/demo/sovay.yaml")
	runsTheMainJob(t, prefix+"/bin", settings)
	runsTheMainJob(t, unpacked+"/bin", settings)
}
