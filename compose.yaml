# Reflag on its own PostgreSQL and Elasticsearch. Put the secrets in a .env file, then: docker compose up
services:
  reflag:
    build: .
    init: true
    ports:
      - 127.0.0.1:8080:8080
    environment:
      REFLAG_ADMIN_TOKEN: ${REFLAG_ADMIN_TOKEN:?choose a long random token}
      # Encrypts webhooks' secrets. Left empty, the admin token does.
      REFLAG_SECRET_KEY: ${REFLAG_SECRET_KEY:-}
      REFLAG_POSTGRES_URL: jdbc:postgresql://postgres:5432/reflag
      REFLAG_POSTGRES_USER: reflag
      REFLAG_POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
      REFLAG_ELASTICSEARCH_URL: http://elasticsearch:9200
      REFLAG_ELASTICSEARCH_USER: elastic
      REFLAG_ELASTICSEARCH_PASSWORD: ${ELASTIC_PASSWORD:?choose a password}
    volumes:
      - reflag:/data
    # Reflag starts without Elasticsearch, and catches up once it answers.
    depends_on:
      postgres:
        condition: service_healthy
      elasticsearch:
        condition: service_started
    stop_grace_period: 90s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: reflag
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, reflag]
      interval: 2s
      retries: 30
    restart: unless-stopped

  elasticsearch:
    image: elasticsearch:8.19.21
    environment:
      discovery.type: single-node
      # Set by hand, this keeps the password and leaves TLS off on the private network.
      xpack.security.enabled: "true"
      ELASTIC_PASSWORD: ${ELASTIC_PASSWORD:?choose a password}
      ES_JAVA_OPTS: -Xms1g -Xmx1g
    volumes:
      - elasticsearch:/usr/share/elasticsearch/data
    restart: unless-stopped

volumes:
  reflag:
  postgres:
  elasticsearch:
