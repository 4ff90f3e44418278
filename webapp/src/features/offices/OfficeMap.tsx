import 'leaflet/dist/leaflet.css';
import * as L from 'leaflet';
import { useEffect, useRef } from 'react';
import type { MapTiles, Office } from '@/api/schema.gen';

/** Leaflet takes strings as HTML, so text goes in as an element. */
const asText = (text: string) => Object.assign(document.createElement('span'), { textContent: text });

export function OfficeMap({ tiles, offices }: { tiles: MapTiles; offices: Office[] }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!element.current) return;
    const map = L.map(element.current, { scrollWheelZoom: false, zoomAnimation: false });
    map.attributionControl.setPrefix('Leaflet');
    map.fitBounds(
      offices.map((office) => [office.latitude, office.longitude]),
      { padding: [24, 24], maxZoom: 15 },
    );
    L.tileLayer(tiles.url, { attribution: asText(tiles.attribution).innerHTML, referrerPolicy: 'origin' }).addTo(map);
    const fillColor = getComputedStyle(element.current).getPropertyValue('--brand-strong');
    for (const { latitude, longitude, name, address } of offices) {
      L.circleMarker([latitude, longitude], { radius: 9, color: '#fff', fillColor, fillOpacity: 1 })
        .bindPopup(asText(`${name}: ${address}`))
        .addTo(map);
    }
    return () => void map.remove();
  }, [tiles, offices]);
  return <div ref={element} className="office-map" />;
}
