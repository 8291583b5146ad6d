package dev.reflag.application;

import static dev.reflag.application.testing.Samples.advisory;
import static dev.reflag.application.testing.Samples.listed;
import static dev.reflag.application.testing.Samples.range;
import static dev.reflag.application.testing.Samples.withdrawn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reflag.application.store.Claim;
import dev.reflag.application.store.Webhooks;
import dev.reflag.application.testing.Samples;
import dev.reflag.application.work.Change;
import dev.reflag.application.work.EventKind;
import dev.reflag.domain.access.Role;
import dev.reflag.domain.advisory.Advisory;
import dev.reflag.domain.advisory.Exposure;
import dev.reflag.domain.advisory.Match;
import dev.reflag.domain.webhook.Message;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WebhookNewsTest extends WebhookUseCases {
    @Test
    void twinsAreToldOnceAndUnderOneId() {
        Advisory first = advisory("MAL-TWIN", listed("twin", "1.0.0"));
        Advisory twin = new Advisory(
                "GHSA-TWIN",
                "osv",
                new Advisory.Description("", "", List.of("MAL-TWIN"), List.of(), null),
                null,
                null,
                true,
                first.affected());
        UUID twins = subscribe("twins");
        upload("twins/api", "twin@1.0.0");
        publish(first);
        assertThat(heard(twins)).containsExactly("MAL-TWIN: CURRENT twins/api twin@1.0.0");

        publish(twin);
        publish(Samples.withdrawn(first));
        assertThat(heard(twins)).isEmpty();

        publish(Samples.withdrawn(twin));
        assertThat(heard(twins)).containsExactly("MAL-TWIN: WITHDRAWN twins/api twin@1.0.0");
    }

    private static final Advisory BAD = advisory("MAL-1", listed("a", "1.0.0"));

    @Test
    void eachSubscriberHearsOnceOfAllThatLiesBelowItsGroup() {
        UUID instance = subscribe(null);
        UUID shop = subscribe("acme/shop");
        UUID other = subscribe("globex");
        upload("acme/tool", "a@1.0.0");
        upload("acme/tool", "a@2.0.0");
        upload("acme/shop/eu/api", "a@1.0.0");
        work();

        publish(BAD);

        assertThat(heard(instance)).containsExactly("MAL-1: CURRENT acme/shop/eu/api a@1.0.0, PAST acme/tool a@1.0.0");
        assertThat(heard(shop)).containsExactly("MAL-1: CURRENT acme/shop/eu/api a@1.0.0");
        assertThat(heard(other)).isEmpty();
    }

    @Test
    void aLargeFanOutIsOneMessageWithTotals() {
        UUID acme = subscribe("acme");
        upload("acme/api", IntStream.range(0, 150).mapToObj(i -> "a@1.0." + i).toArray(String[]::new));
        upload("acme/web", "a@1.0.0");
        upload("acme/api");

        publish(advisory("MAL-1", range("a", "0", "2.0.0")));

        assertThat(news(acme)).singleElement().satisfies(news -> {
            assertThat(news.found().total()).isEqualTo(151);
            assertThat(news.found().projects()).isEqualTo(2);
            assertThat(news.found().items())
                    .hasSize(100)
                    .first()
                    .extracting(Exposure::project)
                    .isEqualTo("acme/web");
            assertThat(news.standing()).isEqualTo(new Message.Standing(1, 150));
        });
    }

    @Test
    void anEditThatShiftsTheVersionsIsOneMessageAndAWithdrawalClearsTheRest() {
        UUID acme = exposed();
        upload("acme/web", "a@2.0.0");
        Advisory shifted = advisory("MAL-1", listed("a", "2.0.0"));

        publish(shifted);
        assertThat(heard(acme)).containsExactly("MAL-1: CURRENT acme/web a@2.0.0, NARROWED acme/api a@1.0.0");

        publish(withdrawn(shifted));
        assertThat(heard(acme)).containsExactly("MAL-1: WITHDRAWN acme/web a@2.0.0");
    }

    @Test
    void anExceptionClearsUntilItExpires() {
        UUID acme = exposed();

        except(group("acme"), "MAL-1", null, null);
        assertThat(heard(acme)).containsExactly("MAL-1: EXCEPTED acme/api a@1.0.0");

        store.advanceClock(Duration.ofDays(2));
        reflag.housekeeping().expireExemptions();
        assertThat(heard(acme)).containsExactly("MAL-1: CURRENT acme/api a@1.0.0");
    }

    @Test
    void anUploadOfKnownMalwareIsNewsAndItsRemovalIsNot() {
        UUID acme = exposed();

        upload("acme/web", "a@1.0.0");
        assertThat(heard(acme)).containsExactly("MAL-1: CURRENT acme/web a@1.0.0");

        upload("acme/web", "a@2.0.0");
        assertThat(heard(acme)).isEmpty();

        upload("acme/web", "a@1.0.0");
        assertThat(heard(acme)).containsExactly("MAL-1: CURRENT acme/web a@1.0.0");
    }

    @Test
    void aMoveIsFoundAtTheNewPlaceAndLeftNotClearedAtTheOld() {
        UUID acme = exposed();
        UUID globex = subscribe("globex");
        UUID instance = subscribe(null);
        news(instance);

        move(project("acme/api"), "globex");

        assertThat(heard(acme)).containsExactly("MAL-1: LEFT acme/api");
        assertThat(heard(globex)).containsExactly("MAL-1: CURRENT globex/api a@1.0.0");
        assertThat(heard(instance)).isEmpty();

        reflag.lifecycle().delete(ADMIN, project("globex/api"));
        assertThat(heard(globex)).containsExactly("MAL-1: LEFT globex/api");
    }

    @Test
    void aGroupThatMovesInBringsItsExposures() {
        UUID globex = subscribe("globex");
        upload("acme/shop/api", "a@1.0.0");
        upload("acme/shop/eu/web", "a@1.0.0");
        done(publish(BAD));

        move(group("acme/shop"), "globex");

        assertThat(heard(globex))
                .containsExactly("MAL-1: CURRENT globex/shop/api a@1.0.0, CURRENT globex/shop/eu/web a@1.0.0");
    }

    @Test
    void historyThatPassesItsRetentionIsNotCalledCleared() {
        UUID acme = exposed();
        done(upload("acme/api"));
        store.advanceClock(HISTORY.plusDays(1));
        reflag.housekeeping().runScheduled();

        upload("acme/api", "b@1.0.0");

        assertThat(heard(acme)).isEmpty();
        assertThat(store.<Set<Webhooks.Topic>>read(tx -> tx.webhooks().topics(List.of("MAL-1"))))
                .isEmpty();
    }

    @Test
    void aVersionThatCannotBeComparedIsToldAndAgainWhenItIsListed() {
        UUID acme = subscribe("acme");
        upload("acme/api", "a@nightly");

        publish(advisory("MAL-1", range("a", "1.0.0", "2.0.0")));
        assertThat(news(acme))
                .flatMap(news -> news.found().items())
                .extracting(Exposure::match)
                .containsExactly(Match.UNVERSIONED);

        publish(advisory("MAL-1", listed("a", "nightly")));
        assertThat(news(acme))
                .flatMap(news -> news.found().items())
                .extracting(Exposure::match)
                .containsExactly(Match.LISTED);
    }

    @Test
    void aNewSubscriberHearsOfWhatExistsAlready() {
        upload("acme/api", "a@1.0.0", "b@1.0.0");
        done(publish(BAD, advisory("MAL-2", listed("b", "1.0.0")), advisory("MAL-3", listed("c", "1.0.0"))));

        assertThat(heard(subscribe("acme")))
                .containsExactly("MAL-1: CURRENT acme/api a@1.0.0", "MAL-2: CURRENT acme/api b@1.0.0");
    }

    @Test
    void writesAreDoneWhileWebhooksArePausedAndNewsGoesOutWhileTheIndexIsDown() {
        UUID acme = subscribe("acme");
        reflag.operations().setPaused(ADMIN, "webhook", true);
        done(upload("acme/api", "a@1.0.0"));
        done(publish(BAD));
        assertThat(heard(acme)).isEmpty();

        index.setDown(true);
        Change upload = upload("acme/web", "a@1.0.0");
        reflag.operations().setPaused(ADMIN, "webhook", false);

        assertThat(heard(acme)).containsExactly("MAL-1: CURRENT acme/api a@1.0.0, CURRENT acme/web a@1.0.0");
        assertThat(state(upload)).isEqualTo(Change.State.PENDING);
    }

    @Test
    void nothingIsQueuedWithoutSubscribersOrWithoutAChange() {
        upload("acme/api", "a@1.0.0");
        publish(BAD);
        except(project("acme/api"), null, "b", null);
        create(group("globex"));
        move(project("acme/api"), "globex");
        assertThat(store.allClaims())
                .isNotEmpty()
                .noneMatch(claim -> claim.work().kind() == EventKind.WEBHOOK);

        news(subscribe(null));
        upload("globex/api", "a@1.0.0");
        publish(BAD);
        assertThat(store.allClaims()).isEmpty();
    }

    @Test
    void inAnyOrderOfWorkTheMessagesAddUpToTheExposures() {
        Random random = new Random(7);
        UUID acme = subscribe("acme");
        for (int i = 0; i < 150; i++) {
            String version = random.nextInt(3) + ".0.0";
            Advisory advisory = advisory("MAL-1", listed("a", version));
            if (random.nextBoolean()) {
                upload((random.nextBoolean() ? "acme/p" : "globex/p") + random.nextInt(3), "a@" + version);
            } else {
                publish(random.nextInt(4) == 0 ? withdrawn(advisory) : advisory);
            }
            for (int steps = random.nextInt(6); steps > 0 && !store.dueClaims().isEmpty(); steps--) {
                Claim claim =
                        store.dueClaims().get(random.nextInt(store.dueClaims().size()));
                reflag.worker().run(claim);
            }
        }
        publish(BAD);

        long known = 0;
        for (Message.News news : news(acme)) {
            known += news.found().total() - news.cleared().total();
            assertThat(known)
                    .isEqualTo(news.standing().current() + news.standing().past());
        }
        assertThat(known)
                .isPositive()
                .isEqualTo(exposures(token("acme", Role.READ)).size());
    }

    /** A subscriber of {@code acme} that knows of one exposure. */
    private UUID exposed() {
        UUID acme = subscribe("acme");
        upload("acme/api", "a@1.0.0");
        publish(BAD);
        assertThat(news(acme)).hasSize(1);
        return acme;
    }
}
