@import dev.reflag.domain.audit.AuditEntry
@import dev.reflag.web.pages.admin.AuditPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Paging
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param AuditPage page
!{Link here = frame.here();}
@template.admin.frame(frame = frame, title = "Audit trail", about = "Who changed what. Anybody can choose a name, so go by the id below it.", content = @`
  @if(page.error() != null)<p class="notice bad" role="alert"><strong>Nothing was searched:</strong> ${page.error()}</p>@endif
  <form class="card padded fields" action="/audit">
    @template.site.field(here, "group", "Group")
    @template.site.field(here, "project", "Project")
    <label>From (UTC)<input name="from" value="${here.get("from")}" placeholder="YYYY-MM-DD" spellcheck="false"></label>
    <label>To (UTC)<input name="to" value="${here.get("to")}" placeholder="YYYY-MM-DD" spellcheck="false"></label>
    <button class="primary">Filter</button>
  </form>
  @if(page.error() == null)
    <section class="card">
      <header><h2>Newest first</h2>@template.site.exports(here.without("cursor").at("/audit/export"))</header>
      <div class="scroll">
        <table class="stacked">
          <thead><tr><th>When (UTC)</th><th>Who</th><th>Did</th><th>To</th></tr></thead>
          <tbody>
            @for(AuditEntry entry : page.entries().items())
              <tr>
                <td class="muted">@template.site.time(entry.at())</td>
                <td>${entry.actor().name()} <small>${entry.actor().id()}</small></td>
                <td><code>${entry.action()}</code></td>
                <td>${entry.subject()} <small>${entry.detail()}</small></td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
      @template.site.pager(Paging.byCursor(here, page.entries().next()), Words.count(page.entries().total(), "row"))
    </section>
  @endif
`)
