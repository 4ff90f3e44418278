package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"sovay/gateway/internal/lender/content"
)

func contentCommand() *cobra.Command {
	return group("content", "Work on the lender's content folder",
		&cobra.Command{Use: "init DIR", Short: "Write the sample content into a new folder", Args: cobra.ExactArgs(1), RunE: initContent},
		&cobra.Command{Use: "check DIR", Short: "Read a content folder, and print its offices", Args: cobra.ExactArgs(1), RunE: checkContent},
	)
}

func initContent(_ *cobra.Command, args []string) error {
	// Copying stops only at the first file that exists, and would leave the sample's earlier files among the lender's.
	if _, err := os.Stat(filepath.Join(args[0], "brand.yaml")); err == nil {
		return fmt.Errorf("%s already holds content, and was left as it is; name a new folder", args[0])
	}
	err := os.CopyFS(args[0], content.Sample())
	return confirm(err, "Edit "+args[0]+"/brand.yaml first, then set content_dir to that folder.")
}

func checkContent(_ *cobra.Command, args []string) error {
	for _, warning := range content.Misnamed(os.DirFS(args[0])) {
		fmt.Fprintln(os.Stderr, "Warning:", warning)
	}
	folder, err := content.Open(args[0])
	if err != nil {
		return err
	}
	current := folder.Current()
	offices, err := current.Offices(content.OfficeQuery{}, "vi")
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, o := range offices.Offices {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%v, %v\t%s\t%v\t%s\n",
			o.Name, o.Kind, o.Region, o.Province, o.Address, o.Latitude, o.Longitude, o.Phone, o.WorkingDays, o.Hours)
	}
	err = errors.Join(err, table.Flush(), current.Refused)
	return confirm(err, "The content of "+current.Brand.Name+" is sound.")
}
