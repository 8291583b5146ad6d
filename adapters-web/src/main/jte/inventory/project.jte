@import dev.reflag.domain.verdict.Verdict
@import dev.reflag.application.incidents.ProjectResponse
@import dev.reflag.application.store.Inventory
@import dev.reflag.web.pages.incidents.Badge
@import dev.reflag.domain.advisory.Exposure
@import dev.reflag.domain.tree.TreePath
@import dev.reflag.web.pages.inventory.ProjectPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Paging
@import dev.reflag.web.pages.site.Words
@import java.util.List
@param Frame frame
@param ProjectPage page
!{TreePath path = page.project().path(); TreePath group = path.prefix(path.depth() - 1);}
!{Link dependencies = Link.to("/dependencies").with("project", path); List<Exposure> exposures = page.exposures();}
@template.site.layout(frame = frame, section = "Projects", title = path.toString(), content = @`
  <div class="heading">
    <div>
      <h1>${path.name()} @if(page.project().archived())<span class="badge plain">Archived</span>@endif</h1>
      <p>A project in <a href="${Link.to("/projects").with("group", group)}">${group.toString()}</a>, ${page.owner() == null ? "with no owner" : "owned by " + page.owner()}</p>
    </div>
    <div class="actions">
      <a class="button" href="${dependencies}">Dependencies</a>
      <a class="button" href="${Link.to("/exposures").with("project", path)}">Exposures on all refs</a>
      @if(frame.admin())<a class="button" href="${Link.to("/owners").with("path", path)}">Owner…</a>@endif
      @if(frame.admin())<a class="button" href="${Link.to("/move").with("path", path)}">Move…</a>@endif
    </div>
  </div>
  <section class="notice headline ${page.tone().css()}">
    <div>
      <h2>Verdict on ${page.ref()}: ${page.headline()}</h2>
      <ul>
        @for(Verdict.Reason reason : page.remarks())<li>${reason.message()}</li>@endfor
        @if(page.matchesLeftOut() > 0)<li>${Words.count(page.matchesLeftOut(), "more match", "more matches")} below</li>@endif
        @if(page.excepted() > 0)<li>${Words.count(page.excepted(), "match is", "matches are")} excepted</li>@endif
        <li>${Words.number(page.verdict().coverage().checked())} of ${Words.count(page.verdict().coverage().components(), "component")} checked</li>
      </ul>
    </div>
  </section>
  @if(!page.otherExposedRefs().isEmpty())
    <p class="notice bad">
      <strong>Exposed on ${page.otherExposedRefs().size() == 1 ? "another ref" : "other refs"}:</strong>
      @for(String other : page.otherExposedRefs()) <a href="${Link.project(path).with("ref", other)}">${other}</a>@endfor
    </p>
  @endif
  @if(!exposures.isEmpty())
    <section class="card">
      <header><h2>Exposures on ${page.ref()}</h2></header>
      @template.exposure.table(exposures = exposures.stream().limit(Paging.ROWS).toList(), withProject = false, mayExcept = frame.admin())
      @if(page.exposureCount() > Paging.ROWS)
        <footer><a href="${Link.to("/exposures").with("project", path).with("ref", page.ref()).with("excepted", true)}">See all ${Words.number(page.exposureCount())}</a></footer>
      @endif
    </section>
  @endif
  @if(!page.responses().isEmpty())
    <section class="card" id="incidents">
      <header><h2>Incidents</h2></header>
      <ul class="rows">
        @for(ProjectResponse each : page.responses())
          <li class="spread">
            <a href="${Link.incident(each.involvement().incident()).with("project", path)}">${each.involvement().incident()}</a>
            @template.incidents.badge(Badge.of(each.involvement().state()))
          </li>
        @endfor
      </ul>
    </section>
  @endif
  <section class="card" id="refs">
    <header><h2>Refs and their sources</h2><small>Choose a ref for its verdict</small></header>
    @if(page.snapshots().isEmpty())
      <div class="empty"><p>There is none. Read its repository with <code>reflag scan REPOSITORY --project ${path.toString()}</code>.</p></div>
    @else
      <div class="scroll">
        <table class="stacked">
          <thead>
            <tr>
              <th>Ref</th><th>Source</th><th>Commit</th><th>Last read (UTC)</th>
              <th class="number">Components</th><th class="number">Unmatchable</th><th class="number">Export the ref</th>
            </tr>
          </thead>
          <tbody>
            @for(Inventory.Snapshot snapshot : page.snapshots())
              !{Link ref = Link.project(path).with("ref", snapshot.ref());}
              <tr>
                <td>
                  @if(snapshot.ref().equals(page.ref()))<strong>${snapshot.ref()}</strong>@else<a href="${ref}">${snapshot.ref()}</a>@endif
                  @if(page.exposedRefs().contains(snapshot.ref()))<span class="badge bad">Exposed</span>@endif
                  @if(snapshot.ref().equals(page.project().defaultRef()))<span class="badge plain">Default</span>@endif
                  @for(Verdict.Code code : page.doubtsOf(snapshot.ref())) <span class="badge doubt">${Words.title(code)}</span>@endfor
                </td>
                <td>${snapshot.source()}@if(snapshot.form().gap() != null)<small>${snapshot.form().gap()}</small>@endif</td>
                <td data-label="Commit">@template.site.commit(snapshot.commit())</td>
                <td class="muted" data-label="Last read">@template.site.time(snapshot.seen())</td>
                <td class="number" data-label="Components"><a href="${dependencies.with("ref", snapshot.ref()).with("source", snapshot.source())}">${Words.number(snapshot.components())}</a></td>
                <td class="number muted" data-label="Unmatchable">${Words.number(snapshot.unmatchable())}</td>
                <td class="number"><a class="button small" href="${ref.at("/project/export")}">CycloneDX</a></td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
  @template.inventory.history(path, page.history())
`)
