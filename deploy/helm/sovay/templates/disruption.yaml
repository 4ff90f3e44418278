apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ .Release.Name }}
  labels: {{ include "sovay.labels" . }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{ include "sovay.labels" . }}
