FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN mvn -B -q -Dquick -Dmaven.test.skip -pl distribution -am package \
    && mkdir /opt/reflag \
    && tar -xzf distribution/target/reflag-*.tar.gz -C /opt/reflag --strip-components=1

# A JDK, because the local Elasticsearch needs one.
FROM eclipse-temurin:17-jdk
COPY --from=build /opt/reflag /opt/reflag
RUN useradd --uid 10001 --create-home reflag \
    && install -d -o reflag -g reflag /data \
    && ln -s /opt/reflag/bin/reflag /usr/local/bin/reflag
USER 10001
ENV REFLAG_DATA=/data REFLAG_HOST=0.0.0.0
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["reflag"]
CMD ["serve"]
