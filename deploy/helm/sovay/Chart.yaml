apiVersion: v2
name: sovay
description: A borrowers' self-service portal. It needs a durable Redis, which this chart does not install.
version: 1.0.0
