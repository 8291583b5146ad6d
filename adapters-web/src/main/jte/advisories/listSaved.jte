@import dev.reflag.application.formats.IndicatorList
@import dev.reflag.application.work.Result
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@param Result.Listed report
!{int shown = 20;}
@template.exposure.doubts(report.doubts(), true)
<p>Saved as <a href="${Link.advisory(report.advisory())}">${report.advisory()}</a>, with ${Words.count(report.packages(), "package")} and ${Words.count(report.matchesTotal(), "hit")}.</p>
@if(!report.rejected().isEmpty())
  <p class="notice doubt"><strong>${Words.count(report.rejected().size(), "line was", "lines were")} rejected</strong> and not checked. Mend the list, and save it again.</p>
  <ul id="rejected">
    @for(IndicatorList.Line line : report.rejected().stream().limit(shown).toList())<li>Line ${line.line()}: ${line.reason()}</li>@endfor
  </ul>
@endif
@if(report.keptTotal() > 0)
  <p>A rejected line clears nothing, so ${Words.count(report.keptTotal(), "package")} of the earlier list stayed${report.keptTotal() > shown ? ", among them" : ""}:</p>
  <ul id="kept">
    @for(Result.Listed.Kept kept : report.kept().stream().limit(shown).toList())<li><strong>${kept.name()}</strong> <code>${kept.versions()}</code> <span class="muted">${kept.ecosystem()}</span></li>@endfor
  </ul>
@endif
