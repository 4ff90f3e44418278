package diagnosis

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"sovay/gateway/internal/adapter/upstream"
	"sovay/gateway/internal/adapter/upstream/cases"
)

// Exchanges shows and records what a check says to the lender's systems.
type Exchanges struct {
	Verbose bool
	Folder  string // for the cases; empty to record none
	Out     io.Writer

	mu          sync.Mutex
	transcripts []upstream.Transcript
}

// Watch gives the context for the check to run under.
func (e *Exchanges) Watch(ctx context.Context) context.Context {
	if !e.Verbose && e.Folder == "" {
		return ctx
	}
	if e.Verbose {
		fmt.Fprint(e.Out, "Warning: the exchanges below hold personal data. Secrets are hidden.\n\n")
	}
	return upstream.Watching(ctx, func(transcript upstream.Transcript) {
		e.mu.Lock()
		defer e.mu.Unlock()
		if transcript.Mapping != "" {
			e.transcripts = append(e.transcripts, transcript)
		}
		if e.Verbose {
			fmt.Fprintln(e.Out, describeTranscript(transcript))
		}
	})
}

// Save writes a case for each mapped operation that was run.
func (e *Exchanges) Save(ctx context.Context) error {
	if e.Folder == "" {
		return nil
	}
	if len(e.transcripts) == 0 {
		return errors.New("nothing was recorded, since no mapped operation was run; set a mapping, and give --cuid")
	}
	var faults []error
	for _, transcript := range e.transcripts {
		if err := cases.Record(ctx, e.Folder, transcript); err != nil {
			faults = append(faults, fmt.Errorf("%s was not recorded: %w", transcript.Operation, err))
		}
	}
	if saved := len(e.transcripts) - len(faults); saved > 0 {
		fmt.Fprintf(e.Out, "Recorded %d cases in %s. Run them with `sovay mapping test %[2]s`.\n", saved, e.Folder)
		fmt.Fprintln(e.Out, "Warning: they hold personal data. Replace it before you commit or share them.")
	}
	return errors.Join(faults...)
}
