@import dev.reflag.web.pages.exposure.BlindSpots
@import java.util.List
@param List<BlindSpots.Spot> spots
@for(BlindSpots.Spot spot : spots)
  <p class="notice doubt"><strong>${spot.title()}</strong> ${spot.advice()}</p>
@endfor
