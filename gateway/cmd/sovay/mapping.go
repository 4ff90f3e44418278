package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"sovay/gateway/internal/adapter/upstream/cases"
	"sovay/gateway/internal/adapter/upstream/mapping"
)

func mappingCommand() *cobra.Command {
	return group("mapping", "Work on mapping files", mappingTryCommand(), mappingTestCommand())
}

func mappingTryCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "try MAPPING OPERATION REPLY...",
		Short: "Run one operation on saved replies, offline",
		Long: "Each request of the operation takes the next REPLY file. Once they run out, requests get a 404.\n" +
			"Write 500:FILE for a status other than 200. A FILE that ends in .txt is plain text.",
		Args: cobra.MinimumNArgs(2),
	}
	in := command.Flags().String("in", `{"cuid": "1"}`, "the operation's input, as `JSON`")
	command.RunE = func(command *cobra.Command, args []string) error {
		trial := cases.Trial{Mapping: args[0], Operation: args[1], Replies: args[2:], In: *in, Now: time.Now(), Trace: os.Stderr}
		reply, err := trial.Run(command.Context())
		var pretty bytes.Buffer
		if json.Indent(&pretty, withoutNullIDs(reply), "", "  ") == nil {
			fmt.Println(pretty.String())
		}
		// The log leaves a fault's values out, but whoever saved these replies may see them.
		if failure, failed := errors.AsType[*mapping.Fault](err); failed {
			return fmt.Errorf("%s: jq: %w", failure.Where, failure.Detail)
		}
		return err
	}
	return command
}

// withoutNullIDs leaves out the ids that a run copies from its input, where the input has none.
// The run itself keeps them, since a lender's saved case may expect the null.
func withoutNullIDs(reply []byte) []byte {
	var fields map[string]json.RawMessage
	if json.Unmarshal(reply, &fields) != nil {
		return reply
	}
	for _, name := range []string{"cuid", "contractNumber"} {
		if string(fields[name]) == "null" {
			delete(fields, name)
		}
	}
	shown, _ := json.Marshal(fields) // Each value has just been read as JSON.
	return shown
}

func mappingTestCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "test PATH...",
		Short: "Run a mapping's saved cases, offline",
		Long:  "PATH is a mapping NAME.yaml, whose cases are in NAME.cases, or a case, or a folder of mappings or of cases.",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			return cases.Test(command.Context(), stdout, paths...)
		},
	}
}
