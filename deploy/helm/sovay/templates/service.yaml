apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
  labels: {{ include "sovay.labels" . }}
spec:
  selector: {{ include "sovay.labels" . }}
  ports:
    - { name: http, port: 80, targetPort: http }
