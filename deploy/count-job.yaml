# Counts the tilings of one outline in 100 parts, a pod to each. docs/searches.md shows how to add them up.
apiVersion: v1
kind: ConfigMap
metadata:
  name: gridwalk-count
data:
  # O'Beirne's hexagon. The dots keep the first row's indent.
  outline.txt: |
    ......***
    ...*********
    ***************
    ***************
    ***************
    ***************
    ***************
    ***************
    ...*********
    ......***
---
apiVersion: batch/v1
kind: Job
metadata:
  name: gridwalk-count
spec:
  completionMode: Indexed
  # Keep this equal to PARTS below.
  completions: 100
  parallelism: 10
  # Each part has its own retries, and one that uses them up does not stop the others. This needs Kubernetes 1.29.
  backoffLimitPerIndex: 3
  # An evicted pod is replaced, and does not count against its part's retries.
  podFailurePolicy:
    rules:
      - action: Ignore
        onPodConditions:
          - type: DisruptionTarget
            status: "True"
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      containers:
        - name: gridwalk
          # Build it from the Dockerfile, and put your own image's name here. Every part must run the same release.
          image: gridwalk:0.2.0
          env:
            - name: PARTS
              value: "100"
            - name: OUTLINE
              value: /puzzle/outline.txt
            # With no CPU limit, Node counts the machine's cores. Keep this equal to the CPUs below.
            - name: GRIDWALK_WORKERS
              value: "2"
          # Indexes count from 0, and parts from 1. A part with no tiling exits 1, and so does a crash of Node. So the
          # pod succeeds only if grep sees a finished count.
          command:
            - sh
            - -c
            - >-
              node dist/bin/gridwalk.js tile "$OUTLINE" --count --effort 1000000 --format json
              --part "$(expr "$JOB_COMPLETION_INDEX" + 1)/$PARTS" | grep '"tilingCount":"[0-9]'
          volumeMounts:
            - name: puzzle
              mountPath: /puzzle
          resources:
            requests:
              cpu: "2"
              memory: 1Gi
            limits:
              memory: 2Gi
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
      volumes:
        - name: puzzle
          configMap:
            name: gridwalk-count
