{{- define "sovay.labels" -}}
{ app.kubernetes.io/name: sovay, app.kubernetes.io/instance: {{ .Release.Name | quote }} }
{{- end }}
