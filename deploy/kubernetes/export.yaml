# Exports a spec as files, in eight shards that write to one volume.
apiVersion: v1
kind: ConfigMap
metadata:
  name: seedbed-export
data:
  spec.json: |
    {"tasks": [
      {"generator": "terrain", "parameters": {"seed": "world", "format": "raw16", "size": 128},
       "vary": [{"name": "cx", "from": -8, "to": 8}, {"name": "cz", "from": -8, "to": 8}]},
      {"generator": "dungeon", "parameters": {"format": "tmx"},
       "vary": [{"name": "seed", "from": 1, "to": 100}]}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: seedbed-export
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: seedbed-export
spec:
  completionMode: Indexed
  completions: 8  # The same as the number in --shard.
  parallelism: 4
  backoffLimit: 8
  podFailurePolicy:
    rules:
      - action: FailJob  # A wrong spec will be wrong the next time too.
        onExitCodes: {operator: In, values: [2]}
      - action: Ignore
        onPodConditions: [{type: DisruptionTarget, status: "True"}]
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: export
          image: seedbed:1.1.0
          args: [batch, /spec/spec.json, --shard, $(SHARD)/8, --out, /export, --cache-mb, "0",
                 --threads, "2"]
          env:
            - name: SHARD
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
            - name: SEEDBED_DAILY_SECRET
              valueFrom:
                secretKeyRef: {name: seedbed, key: daily-secret, optional: true}
          resources:
            requests: {cpu: "2", memory: 512Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: spec, mountPath: /spec, readOnly: true}
            - {name: export, mountPath: /export}
      volumes:
        - name: spec
          configMap: {name: seedbed-export}
        - name: export
          persistentVolumeClaim: {claimName: seedbed-export}
