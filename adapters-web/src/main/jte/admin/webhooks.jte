@import dev.reflag.application.webhooks.Subscriptions
@import dev.reflag.web.pages.admin.WebhooksPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param WebhooksPage page
!{Link entered = page.form().entered();}
@template.admin.frame(frame = frame, title = "Webhooks", about = "Receivers that are told when malware reaches a group or a project.", form = page.form(), content = @`
  @for(Subscriptions.Listing webhook : page.webhooks())
    @if(page.deliveries() != null && webhook.id().toString().equals(frame.here().get("id")))@template.admin.webhook(frame, webhook, page.deliveries())@endif
  @endfor
  @if(!page.webhooks().isEmpty())
    <section class="card scroll">
      <table class="stacked">
        <thead><tr><th>Receiver</th><th>Hears of</th><th>Form</th><th class="number">Waiting</th><th class="number">Parked</th></tr></thead>
        <tbody>
          @for(Subscriptions.Listing webhook : page.webhooks())
            <tr class="${webhook.parked() > 0 ? "flagged" : null}">
              <td><a href="${WebhooksPage.link(webhook.id())}">${webhook.url()}</a></td>
              <td>${webhook.mailbox() ? "the projects that it owns" : webhook.project() != null ? webhook.project() : webhook.group() != null ? webhook.group() : "all groups"}</td>
              <td>${Words.label(webhook.format())}</td>
              <td class="number" data-label="Waiting">${Words.number(webhook.pending())}</td>
              <td class="number" data-label="Parked">${Words.number(webhook.parked())}</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </section>
  @endif
  <form class="card padded stack narrow" method="post" action="/webhooks" data-secret>
    <h2>Add a webhook</h2>
    @template.site.csrf(frame)
    <label>URL<input name="url" placeholder="https://hooks.example.com/reflag" required autocomplete="off" spellcheck="false"></label>
    @template.site.field(entered, "path", "Group or project (empty: " + (frame.home() == null ? "all groups" : frame.home()) + ")")
    <label>Form
      <select name="format">
        @template.site.option(entered.get("format"), "standard", "Signed JSON")
        @template.site.option(entered.get("format"), "slack", "Slack")
      </select>
    </label>
    @if(frame.caller().isInstanceAdmin())
      <label class="choice"><input type="checkbox" name="allow_private" value="true" checked="${entered.hasAny("allow_private")}">It is on a private network</label>
    @endif
    <div class="actions"><button class="primary">Add</button></div>
  </form>
`)
