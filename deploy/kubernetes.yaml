apiVersion: apps/v1
kind: Deployment
metadata:
  name: gridwalk
spec:
  selector:
    matchLabels:
      app: gridwalk
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app: gridwalk
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "3000"
    spec:
      # This covers the pause (5 s), the slowest upload (60 s), then a full queue in which every solve times out:
      # (1 + 16 waiting ÷ 2 workers) × 30 s = 270 s. The rest is for new threads and the last answers.
      terminationGracePeriodSeconds: 360
      automountServiceAccountToken: false
      enableServiceLinks: false
      containers:
        - name: gridwalk
          # Build it from the Dockerfile, and put your own image's name here.
          image: gridwalk:0.2.0
          ports:
            - name: http
              containerPort: 3000
          env:
            # With no CPU limit, Node counts the machine's cores. Keep this equal to the CPUs below.
            - name: GRIDWALK_WORKERS
              value: "2"
            - name: GRIDWALK_MAX_QUEUE
              value: "16"
          resources:
            # The memory covers the peak with a full queue, in bench/RESULTS.md.
            requests:
              cpu: "2"
              memory: 2Gi
            limits:
              memory: 2Gi
          startupProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 1
            failureThreshold: 30
          readinessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          lifecycle:
            # Keeps accepting until the Service has stopped sending.
            preStop:
              exec:
                command: [sleep, "5"]
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: gridwalk
spec:
  selector:
    app: gridwalk
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gridwalk
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: gridwalk
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          # Light requests all run on one thread, so they can use only half of two CPUs.
          averageUtilization: 40
