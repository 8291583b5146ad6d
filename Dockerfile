FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN mvn -B -q -Dquick -Dmaven.test.skip -pl distribution -am package \
    && mkdir /opt/reflag \
    && tar -xzf distribution/target/reflag-*.tar.gz -C /opt/reflag --strip-components=1

# A JDK, because the local Elasticsearch needs one.
FROM eclipse-temurin:17-jdk
COPY --from=build /opt/reflag /opt/reflag
# git is for "reflag scan", and for the ref and commit of a checkout.
RUN apt-get update \
    && apt-get install -y --no-install-recommends git openssh-client \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home reflag \
    && install -d -o reflag -g reflag /data \
    && ln -s /opt/reflag/bin/reflag /usr/local/bin/reflag
USER 10001
ENV REFLAG_DATA=/data REFLAG_HOST=0.0.0.0
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["reflag"]
CMD ["serve"]
