@import dev.reflag.application.store.Deliveries
@import dev.reflag.application.webhooks.Subscriptions
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param Subscriptions.Listing webhook
@param Deliveries.Page deliveries
!{String id = webhook.id().toString();}
<section class="card" id="webhook">
  <header>
    <h2>${webhook.url()}</h2>
    <div class="actions">
      @template.admin.action(frame, "/webhooks/ping", "id", id, "Send a test")
      @if(webhook.parked() > 0)@template.admin.action(frame, "/webhooks/replay", "id", id, "Retry the parked")@endif
      @if(!webhook.mailbox())
        <form class="actions" method="post" action="/webhooks/rotate" data-secret>
          @template.site.csrf(frame)
          <input type="hidden" name="id" value="${id}">
          <button class="small">New secret</button>
          <button class="small" name="at_once" value="true">New secret, and end the old one now</button>
        </form>
        @template.admin.action(frame, "/webhooks/remove", "id", id, "Remove")
      @endif
    </div>
  </header>
  @if(deliveries.items().isEmpty())
    <div class="empty"><p>It has been sent nothing yet.</p></div>
  @else
    <div class="scroll tall">
      <table class="stacked">
        <thead><tr><th>State</th><th>Message</th><th>Made (UTC)</th><th>Last answer</th></tr></thead>
        <tbody>
          @for(Deliveries.Delivery delivery : deliveries.items())
            !{String advisory = delivery.message().advisory();}
            <tr>
              <td><span class="badge ${delivery.state() == Deliveries.State.DELIVERED ? "good" : delivery.state() == Deliveries.State.PENDING ? "doubt" : "bad"}">${Words.label(delivery.state())}</span></td>
              <td>${delivery.message().type().label()} @if(advisory != null)<a href="${Link.incident(advisory)}">${advisory}</a>@endif</td>
              <td class="muted">@template.site.time(delivery.message().at())</td>
              <td>${delivery.lastAttempt() == null ? "None yet; reload to see it" : delivery.lastAttempt().outcome()}</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    <footer>The latest ${Words.number(deliveries.items().size())} of ${Words.count(deliveries.total(), "message")}</footer>
  @endif
</section>
