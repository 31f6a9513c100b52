# Replicas share nothing: each has a cache of its own, which it can lose without harm.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: seedbed
spec:
  replicas: 3
  selector:
    matchLabels: {app.kubernetes.io/name: seedbed}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: seedbed}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8080"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false  # They would be variables that start with SEEDBED_.
      # 5 s before the signal, up to 25 s to drain, and 10 s for work that has begun.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: seedbed}
      containers:
        - name: seedbed
          image: seedbed:1.1.0
          # Left to itself, the daemon would start a thread for each of the node's cores.
          args: [serve, --threads=2, --cache-mb=1024, --memory-mb=128, --packs=/packs]
          env:
            - name: SEEDBED_ADMIN_TOKEN
              valueFrom:
                secretKeyRef: {name: seedbed, key: admin-token, optional: true}
            - name: SEEDBED_DAILY_SECRET
              valueFrom:
                secretKeyRef: {name: seedbed, key: daily-secret, optional: true}
          ports:
            - {name: http, containerPort: 8080}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
          lifecycle:
            # Requests still arrive until every node has learnt that the pod is going.
            preStop:
              exec: {command: [sleep, "5"]}
          resources:
            requests: {cpu: "2", memory: 1Gi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: cache, mountPath: /var/lib/seedbed}
            - {name: packs, mountPath: /packs, readOnly: true}
      volumes:
        - name: cache
          emptyDir: {sizeLimit: 2Gi}
        # Built packs, each as NAME.pack. A ConfigMap holds 1 MiB; for more, use a volume claim.
        - name: packs
          configMap: {name: seedbed-packs, optional: true}
---
apiVersion: v1
kind: Service
metadata:
  name: seedbed
spec:
  selector: {app.kubernetes.io/name: seedbed}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: seedbed
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: seedbed}
