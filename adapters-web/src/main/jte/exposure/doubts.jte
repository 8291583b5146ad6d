@import dev.reflag.domain.verdict.Doubt
@import dev.reflag.web.pages.site.Words
@import java.util.List
@param List<Doubt> doubts
@param boolean open
<%-- Several would push an answer off the screen. They are folded beside one, and open where they are the answer. --%>
@if(doubts.size() == 1)
  <p class="notice ${doubts.get(0).rulesOutClean() ? "doubt" : "plain"}"><strong>${Words.title(doubts.get(0).code())}:</strong> ${doubts.get(0).message()}</p>
@elseif(!doubts.isEmpty())
  <details class="notice ${doubts.stream().anyMatch(Doubt::rulesOutClean) ? "doubt" : "plain"}" open="${open}">
    <summary><strong>This may not be all:</strong> ${String.join(" · ", doubts.stream().map(doubt -> Words.title(doubt.code())).distinct().toList())}</summary>
    <ul>@for(Doubt doubt : doubts)<li><strong>${Words.title(doubt.code())}:</strong> ${doubt.message()}</li>@endfor</ul>
  </details>
@endif
