@import dev.reflag.application.work.Change
@import dev.reflag.application.work.Result
@import dev.reflag.web.pages.operations.ChangePage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param ChangePage page
!{Change change = page.change(); Change.Progress progress = change.progress(); boolean done = change.state() == Change.State.DONE;}
@template.site.layout(frame = frame, section = "", title = page.title(), reload = page.pending(), content = @`
  <div class="heading">
    <div><h1>${page.title()}</h1><p>Change <code>${change.id().toString()}</code>, made at @template.site.time(change.created()) UTC</p></div>
  </div>
  <p id="out-of-touch" class="notice doubt narrow" role="status" hidden>The service does not answer. The change is safe, and this page keeps trying.</p>
  <section id="change" class="card padded stack narrow" data-pending="${String.valueOf(page.pending())}" aria-live="polite">
    <div class="spread">
      <h2>
        <span class="badge ${page.tone().css()}">${Words.label(change.state())}</span>
        ${done ? "All its work is finished" : page.pending() ? "Stored, and being worked on" : "Some of its work is parked"}
      </h2>
      @if(progress.total() > 0)<span class="muted">${Words.number(progress.done())} of ${page.forge() == null ? Words.count(progress.total(), "document") : Words.count(progress.total(), "repository", "repositories")}</span>@endif
    </div>
    @if(done)
      <progress value="1" max="1" aria-label="Progress"></progress>
    @elseif(progress.total() > 0 || !page.pending())
      <progress value="${progress.done()}" max="${Math.max(1, progress.total())}" aria-label="Progress"></progress>
    @else
      <progress aria-label="Progress"></progress>
    @endif
    @if(change.error() != null)
      <p class="notice bad"><strong>${change.error()}</strong> An instance admin can replay it under Operations.</p>
    @elseif(page.pending())
      <p class="muted">You can leave this page. If nothing moves, its handler may be paused, or Elasticsearch may be down.</p>
    @endif
    @if(change.result() instanceof Result.Placed placed)
      !{Link place = change.scope().projectId() != null ? Link.project(placed.path()) : Link.to("/projects").with("group", placed.path());}
      <p>${Words.count(placed.projects(), "project")} at <a href="${place}">${placed.path()}</a>.</p>
      @if(placed.archived() > 0)<p class="notice plain"><strong>${Words.count(placed.archived(), "project is", "projects are")} archived</strong> there.</p>@endif
    @elseif(page.forge() != null)
      <p><a href="${page.forge()}">See which repositories could be read</a>.</p>
    @elseif(change.result() instanceof Result.Listed listed)
      @template.advisories.listSaved(listed)
    @elseif(change.result() instanceof Result.Uploaded uploaded)
      <p><a href="${Link.project(uploaded.project()).with("ref", uploaded.ref())}">${uploaded.project()}</a>: ${Words.number(uploaded.added())} added, ${Words.number(uploaded.removed())} removed.</p>
    @elseif(change.result() instanceof Result.Imported)
      <p>The <a href="/advisories">advisories</a> are up to date.</p>
    @elseif(change.result() instanceof Result.Replayed replayed)
      <p>${Words.count(replayed.tasks(), "task")} put back in the queue.</p>
    @elseif(done && change.result() instanceof Result.Verified verified)
      @template.operations.verified(verified, change.created())
    @elseif(done && change.result() instanceof Result.LeftOut leftOut)
      <p>The index now has the ${Words.count(leftOut.documents(), "document")} that a rebuild had left out.</p>
    @elseif(done && change.result() instanceof Result.Reindexed reindexed)
      <p>The new index is live, with ${Words.count(reindexed.documents(), "document")}.</p>
    @endif
  </section>
`)
