package app

import (
	"sovay/gateway/internal/platform/telemetry"
)

// Reload reads at once the content and the mappings that have changed.
func (a *App) Reload() {
	a.reloadContent()
	a.reloadMappings(true)
}

// watchFiles picks up changed content and mappings. A serving gateway calls it each second.
func (a *App) watchFiles() {
	a.reloadContent()
	a.reloadMappings(false)
}

func (a *App) reloadContent() {
	a.reloading.Lock()
	defer a.reloading.Unlock()
	changed, err := a.Content.Reload()
	if !changed {
		return
	}
	telemetry.Flag(a.metrics.ContentBroken, err != nil)
	if err != nil {
		a.Log.Error("the content folder has a fault; the last good content stays up", "error", err)
	} else {
		a.Log.Info("the content folder was read again")
		a.reportRefusedContent()
	}
}

func (a *App) reportRefusedContent() {
	if refused := a.Content.Current().Refused; refused != nil {
		a.Log.Error("a message of the content folder is refused; the built-in text goes out instead", "error", refused)
	}
}

func (a *App) reloadMappings(atOnce bool) {
	a.reloading.Lock()
	defer a.reloading.Unlock()
	changed, err := a.Systems.ReloadMappings(atOnce)
	if !changed {
		return
	}
	telemetry.Flag(a.metrics.MappingBroken, err != nil)
	if err != nil {
		a.Log.Error("a mapping has a fault; its last good version stays in service", "error", err)
	} else {
		a.Log.Info("the mappings were read again")
	}
}
