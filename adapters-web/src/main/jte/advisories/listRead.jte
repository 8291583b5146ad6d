@import dev.reflag.application.work.Result
@import dev.reflag.web.pages.site.Words
@param Result.Listed report
<section class="card" id="read">
  <header><h2>What was read</h2><small>Check it against the list</small></header>
  <div class="scroll tall" tabindex="0">
    <table>
      <thead><tr><th>Line</th><th>Package</th><th>Versions</th></tr></thead>
      <tbody>
        @for(Result.Listed.Read row : report.read())
          <tr><td class="muted">${row.line()}</td><td><strong>${row.name()}</strong> <span class="muted">${row.ecosystem()}</span></td><td><code>${row.versions()}</code></td></tr>
        @endfor
      </tbody>
    </table>
  </div>
  @if(report.rows() > report.read().size())<footer>The first ${Words.number(report.read().size())} of ${Words.number(report.rows())}</footer>@endif
</section>
