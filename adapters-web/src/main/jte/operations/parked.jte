@import dev.reflag.application.store.WorkQueue
@import dev.reflag.domain.Text
@import dev.reflag.web.pages.operations.OperationsPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@param Frame frame
@param OperationsPage page
<form class="card" method="post" action="/operations/replay">
  @template.site.csrf(frame)
  <header><h2>Parked work</h2>@if(!page.parked().isEmpty())<button class="small">Replay all</button>@endif</header>
  @if(page.parked().isEmpty())
    <div class="empty"><p>Nothing is parked. A task that keeps failing is set aside here, where it blocks nothing else.</p></div>
  @else
    <div class="scroll">
      <table class="stacked">
        <thead><tr><th>Change</th><th>Why</th><th>Parked (UTC)</th><th><span class="unseen">Action</span></th></tr></thead>
        <tbody>
          @for(WorkQueue.Parked parked : page.parked())
            <tr class="flagged">
              <td><a href="${Link.change(parked.changeId())}">${parked.kind()}</a><small>${Text.storable(parked.task(), 200)}</small></td>
              <td>${parked.reason()}</td>
              <td class="muted" data-label="Parked">@template.site.time(parked.at())</td>
              <td class="number"><button class="small" name="change" value="${parked.changeId().toString()}">Replay its change</button></td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  @endif
</form>
