@import dev.reflag.application.exposure.Summary
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Tone
@import java.util.List
@param List<Summary.Reach> reaches
!{boolean anyUnversioned = reaches.stream().anyMatch(reach -> reach.unversioned() > 0);}
<div class="scroll">
  <table>
    <thead>
      <tr>
        <th>Advisory</th><th class="number">Projects now</th><th class="number">Earlier</th>
        @if(anyUnversioned)<th class="number">Cannot tell</th>@endif
      </tr>
    </thead>
    <tbody>
      @for(Summary.Reach reach : reaches)
        <tr class="${reach.current() > 0 ? "flagged" : null}">
          <td><a href="${Link.advisory(reach.advisory())}">${reach.advisory()}</a><small>${reach.summary()}</small></td>
          @template.exposure.tally(reach.current(), Tone.BAD)
          @template.exposure.tally(reach.past(), Tone.DOUBT)
          @if(anyUnversioned)@template.exposure.tally(reach.unversioned(), Tone.DOUBT)@endif
        </tr>
      @endfor
    </tbody>
  </table>
</div>
