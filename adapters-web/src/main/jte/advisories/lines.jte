@import dev.reflag.application.formats.IndicatorList
@import dev.reflag.web.pages.advisories.ListPage
@import dev.reflag.web.pages.site.Words
@import java.util.List
@param ListPage page
@param List<IndicatorList.Line> lines
!{int shown = 200;}
<div class="scroll">
  <table>
    <thead><tr><th>Line</th><th>Text</th><th>Why</th></tr></thead>
    <tbody>
      @for(IndicatorList.Line line : lines.stream().limit(shown).toList())
        <tr><td class="muted">${line.line()}</td><td><code>${page.line(line.line())}</code></td><td>${line.reason()}</td></tr>
      @endfor
    </tbody>
  </table>
</div>
@if(lines.size() > shown)<footer>The first ${shown} of ${Words.number(lines.size())}</footer>@endif
