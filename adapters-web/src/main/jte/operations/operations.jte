@import dev.reflag.application.operations.Operations
@import dev.reflag.application.store.Checkpoints
@import dev.reflag.web.pages.operations.OperationsPage
@import dev.reflag.web.pages.site.Frame
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Frame frame
@param OperationsPage page
!{boolean mayAct = frame.caller().isInstanceAdmin(); Operations.Instance instance = page.instance();}
!{Checkpoints.Feed feed = page.health().status().feed();}
@template.site.layout(frame = frame, section = "Operations", title = "Operations", content = @`
  <div class="heading">
    <div><h1>Operations</h1><p>The work that keeps search in step with the database.</p></div>
    <a class="button" href="/operations">Refresh</a>
  </div>
  @template.exposure.doubts(page.doubts(), true)
  @template.exposure.faults(page.health())
  @if(feed != null && feed.error() != null)<p class="notice doubt"><strong>The last poll of the feed failed:</strong> ${feed.error()}</p>@endif
  @template.site.tiles(page.tiles())
  <div class="with-aside">
    <section class="card">
      <header><h2>Pending work</h2><small>A paused handler's events keep until it is resumed</small></header>
      <div class="scroll">
        <table>
          <thead><tr><th>Handler</th><th>State</th><th class="number">Waiting tasks</th>@if(mayAct)<th><span class="unseen">Action</span></th>@endif</tr></thead>
          <tbody>
            @for(OperationsPage.Handler handler : page.handlers())
              <tr>
                <td><code>${handler.kind()}</code></td>
                <td class="${handler.known() ? "tight" : null}">@if(handler.paused())<span class="badge doubt">Paused</span>@else<span class="muted">${handler.known() ? "Running" : "Left to newer nodes"}</span>@endif</td>
                <td class="number">${Words.number(handler.tasks())}</td>
                @if(mayAct)
                  <td class="number">
                    @if(handler.known())
                      !{String action = handler.paused() ? "Resume" : "Pause";}
                      <form method="post" action="/operations/handlers">
                        @template.site.csrf(frame)
                        <input type="hidden" name="kind" value="${handler.kind()}">
                        <button class="small" name="paused" value="${String.valueOf(!handler.paused())}" aria-label="${action} ${handler.kind()}">${action}</button>
                      </form>
                    @endif
                  </td>
                @endif
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
    </section>
    <div class="stack">
      <section class="card">
        <header><h2>Verify</h2></header>
        <div class="padded stack">
          <p class="muted">Compares every search document with the database.</p>
          @if(instance.lastVerify() == null)<p>No run is on record.</p>@else@template.operations.verified(instance.lastVerify(), instance.lastVerifyAt())@endif
          @if(mayAct)
            <form class="actions" method="post" action="/operations/verify">
              @template.site.csrf(frame)
              <button>Verify</button>
              <button name="repair" value="true">Verify and repair</button>
            </form>
          @endif
        </div>
      </section>
      <section class="card">
        <header><h2>Reindex</h2></header>
        <div class="padded stack">
          <p class="muted">Builds a new index beside the live one, then swaps them. Search and uploads go on meanwhile.</p>
          @if(instance.rebuild() != null)
            <p>A rebuild is under way. <a href="${Link.change(instance.rebuild())}">Watch its progress</a>.</p>
          @elseif(mayAct)
            <form method="post" action="/operations/reindex">@template.site.csrf(frame)<button>Reindex</button></form>
          @endif
        </div>
      </section>
    </div>
  </div>
  @if(mayAct)@template.operations.parked(frame, page)@endif
`)
