@import dev.reflag.application.exposure.Doubts
@import dev.reflag.domain.verdict.Doubt
@import dev.reflag.domain.verdict.Verdict
@import dev.reflag.web.pages.inventory.ProjectsPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param ProjectsPage page
!{Link here = frame.here();}
@template.site.layout(frame = frame, section = "Projects", title = "Projects", content = @`
  <div class="heading">
    <div><h1>Projects</h1><p>In ${here.hasAny("group") ? here.get("group") : "all your groups"}.</p></div>
    @if(frame.admin() && here.hasAny("group"))
      <a class="button" href="${Link.to("/move").with("path", here.get("group"))}">Move this group…</a>
    @endif
  </div>
  <div class="with-tree">
    @template.inventory.tree(page.tree(), here)
    <div class="stack">
      <form class="card padded fields" action="/projects">
        @template.site.carry(here.without("q", "stale"))
        <label>Path contains<input id="search" type="search" name="q" value="${here.get("q")}" spellcheck="false"></label>
        <label class="choice"><input type="checkbox" name="stale" value="true" checked="${here.get("stale").equals("true")}">Not fully checked</label>
        <button class="primary">Filter</button>
      </form>
      <section class="card">
        @if(page.rows().isEmpty())
          <div class="empty">
            <h2>No project matches</h2>
            <p>Loosen the filters, or add one with <code>reflag scan REPOSITORY --project GROUP/NAME</code>.</p>
          </div>
        @else
          <div class="scroll">
            <table class="stacked">
              <thead><tr><th>Project</th><th>Main ref</th><th>Commit</th><th>Last read (UTC)</th></tr></thead>
              <tbody>
                @for(Doubts.Standing row : page.rows())
                  !{boolean exposed = page.exposed().contains(row.project().id());}
                  <tr class="${exposed ? "flagged" : null}">
                    <td>
                      <a href="${Link.project(row.project().path())}">${row.project().path().toString()}</a>
                      @if(exposed)<span class="badge bad">Exposed</span>@endif
                      @if(row.project().archived())<span class="badge plain">Archived</span>@endif
                      @for(Verdict.Code code : row.doubts().stream().map(Doubt::code).distinct().toList())
                        <span class="badge doubt">${Words.title(code)}${ProjectsPage.sparesMain(row, code) ? " on another ref" : ""}</span>
                      @endfor
                    </td>
                    @if(row.main() == null)
                      <td colspan="3" class="muted">None</td>
                    @else
                      <td class="muted">${row.main().ref()} · ${row.main().source()}</td>
                      <td data-label="Commit">@template.site.commit(row.main().commit())</td>
                      <td class="muted" data-label="Last read">@template.site.time(row.main().seen())</td>
                    @endif
                  </tr>
                @endfor
              </tbody>
            </table>
          </div>
          @template.site.pager(page.paging(), Words.count(page.total(), "project"))
        @endif
      </section>
    </div>
  </div>
`)
